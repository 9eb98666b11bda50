import type { PairSeat } from "../../../games/dice-roller/words.ts";
import "./money-chart.css";
import type { VNode } from "preact";
import type { DiceRollerReport } from "../../../games/dice-roller/words.ts";
import { perSeat, SEATS } from "../../../games/dice-roller/words.ts";
import { count, grouped } from "../../../messages/formats.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { type GameEntry, startOf } from "./entry.ts";
import { extremes, gainsOf, moneyAfter, outline } from "./gains.ts";
import { openGame } from "./list.ts";
import { MoneyLines } from "./money-lines.tsx";
import { marksUpTo } from "./scale.ts";
import { nameIn } from "./wording.ts";

const MOST_POINTS = 240;
const MOST_ROWS = 40;
/** From here on, the figures are too wide for more than a few to stand side by side. */
const MANY_GAMES = 100;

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
  const start = startOf(game);
  const all = start[0] + start[1];
  const amounts = marksUpTo(all);
  const money = (seat: PairSeat, after: number): string =>
    grouped(moneyAfter(start, seat, gains[after] ?? 0));
  const peak = (seat: PairSeat): VNode => (
    <p key={seat}>
      <svg viewBox="0 0 24 4" aria-hidden="true">
        <path class="money-line" data-seat={seat} d="M0 2h24" />
      </svg>
      {nameIn(game, seat)}{" "}
      {peaks[seat] === 0
        ? `never rose above ${money(seat, 0)}.`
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
        <div class="money-plot" aria-hidden="true">
          <div class="amounts" style={{ width: `${grouped(all).length}ch` }}>
            {amounts.map((mark) => (
              <span key={mark} style={{ bottom: `${(100 * mark) / all}%` }}>
                {grouped(mark)}
              </span>
            ))}
          </div>
          <div class="grid">
            {amounts.map((mark) => (
              <i key={mark} style={{ bottom: `${(100 * mark) / all}%` }} />
            ))}
            <MoneyLines start={start} gains={outline(gains, MOST_POINTS)} />
          </div>
          <div class="games">
            {marksUpTo(games, games < MANY_GAMES ? 5 : 2).map((mark) => (
              <span key={mark} style={{ left: `${(100 * mark) / games}%` }}>
                {grouped(mark)}
              </span>
            ))}
          </div>
          <small>Games played</small>
        </div>
        <figcaption>{SEATS.map(peak)}</figcaption>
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
