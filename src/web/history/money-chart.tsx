import "./money-chart.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { DiceRollerReport } from "../../rules/dice-roller.ts";
import { count, grouped } from "../../rules/text.ts";
import { perSeat, SEATS, type Seat } from "../../rules/words.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import type { GameEntry } from "./entry.ts";
import { extremes, gainsOf, outline } from "./gains.ts";
import { openGame } from "./list.ts";
import { nameIn } from "./wording.ts";

const MOST_POINTS = 240;
const MOST_ROWS = 40;

/** A's gains as a line, filled in the colour of whoever is ahead. It stretches to any box. */
export function GainsPicture({ gains }: { gains: readonly number[] }): VNode {
  const id = useId();
  const [lowest, highest] = extremes(gains);
  const y = (gain: number): number => (100 * (highest - gain)) / (highest - lowest || 1);
  const line = `M${gains.map((gain, index) => `${(100 * index) / (gains.length - 1 || 1)} ${y(gain)}`).join(" ")}`;
  return (
    <svg class="gains" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {SEATS.map((seat) => (
        <g key={seat} data-seat={seat}>
          <clipPath id={`${id}-${seat}`}>
            <rect y={seat === 0 ? y(0) - 100 : y(0)} width="100" height="100" />
          </clipPath>
          <path class="area" d={`${line}V${y(0)}z`} clip-path={`url(#${id}-${seat})`} />
        </g>
      ))}
      <path class="level" d={`M0 ${y(0)}h100`} />
      <path d={line} />
    </svg>
  );
}

export async function showMoney(game: GameEntry): Promise<string> {
  const report = (await openGame(game.key)).report() as DiceRollerReport;
  showDialog("Money over the match", <MoneyChart game={game} report={report} />);
  return "";
}

function MoneyChart({ game, report }: { game: GameEntry; report: DiceRollerReport }): VNode {
  const gains = gainsOf(report.games);
  const games = report.games.length;
  const [lowest, highest] = extremes(gains);
  const peaks = perSeat((seat) => gains.indexOf(seat === 0 ? highest : lowest));
  const money = (seat: Seat, after: number): string => {
    const sinceThen = (gains[games] ?? 0) - (gains[after] ?? 0);
    return grouped(report.players[seat].money + (seat === 0 ? -sinceThen : sinceThen));
  };
  const peak = (seat: Seat): VNode => (
    <p data-seat={seat}>
      {nameIn(game, seat)}{" "}
      {peaks[seat] === 0
        ? "was never ahead."
        : `peaked at ${money(seat, peaks[seat])}, after game ${grouped(peaks[seat])}.`}
    </p>
  );

  const stride = Math.ceil(games / MOST_ROWS);
  const rows = [...gains.keys()].filter(
    (after) => after % stride === 0 || after === games || peaks.includes(after),
  );
  return (
    <>
      <figure class="money-chart">
        {peak(0)}
        <GainsPicture gains={outline(gains, MOST_POINTS)} />
        <div class="axis" aria-hidden="true">
          <span>Start</span>
          <span>Game {grouped(games)}</span>
        </div>
        {peak(1)}
      </figure>
      <details class="money-table">
        <summary>As a table</summary>
        <table>
          {stride > 1 && <caption>Every {count(stride, "game")}, and at each player's best</caption>}
          <thead>
            <tr>
              <th scope="col">After game</th>
              {SEATS.map((seat) => (
                <th key={seat} scope="col">
                  {nameIn(game, seat)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((after) => (
              <tr key={after}>
                <th scope="row">{after === 0 ? "Start" : grouped(after)}</th>
                <td>{money(0, after)}</td>
                <td>{money(1, after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <CloseButton />
    </>
  );
}
