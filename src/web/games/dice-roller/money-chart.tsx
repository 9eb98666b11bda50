import "./money-chart.css";
import type { VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import { series } from "../../../games/dice-roller/definition.ts";
import {
  type DiceRollerReport,
  type Pair,
  type PairSeat,
  perSeat,
  SEATS,
} from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-history.ts";
import { grouped } from "../../../i18n/formats.ts";
import { stepFor } from "../../../table/tally.ts";
import { StripedTable } from "../../pieces/charts/striped-table.tsx";
import type { GameEntry } from "../../storage/entries.ts";
import { extremes, outline } from "../../storage/outline.ts";

const MOST_POINTS = 240;
const MOST_ROWS = 40;
/** From here on, the figures are too wide for more than a few to stand side by side. */
const MANY_GAMES = 100;

export function MoneyChart({ game, report }: { game: GameEntry; report: object }): VNode {
  const { gains } = series(report as DiceRollerReport);
  const games = gains.length - 1;
  const names = perSeat((seat) => nameAt(game.header.setup, seat));
  const [lowest, highest] = extremes(gains);
  const peaks = perSeat((seat) => gains.indexOf(seat === 0 ? highest : lowest));
  const start = startOf(game);
  const all = start[0] + start[1];
  const amounts = marksUpTo(all);
  const money = (seat: PairSeat, after: number): number => moneyAfter(start, seat, gains[after] ?? 0);
  const peak = (seat: PairSeat): VNode => (
    <p key={seat}>
      <svg viewBox="0 0 24 4" aria-hidden="true">
        <path class="money-line" data-seat={seat} d="M0 2h24" />
      </svg>
      {(peaks[seat] === 0 ? say.neverRose : say.peaked)({
        name: names[seat],
        money: money(seat, peaks[seat]),
        game: peaks[seat],
      })}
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
          <small>{say.gamesPlayed()}</small>
        </div>
        <figcaption>{SEATS.map(peak)}</figcaption>
      </figure>
      <details class="money-table">
        <summary>{say.asTable()}</summary>
        <StripedTable
          caption={stride > 1 ? say.every({ games: stride }) : undefined}
          headings={[say.afterGame(), ...names]}
          rows={rows.map((after) => [
            after === 0 ? say.start() : grouped(after),
            ...SEATS.map((seat) => grouped(money(seat, after))),
          ])}
        />
      </details>
    </>
  );
}

interface Props {
  start: Pair<number>;
  /** What A has gained since the start, at even steps. */
  gains: readonly number[];
}

/** For an entry in History. It fills its box with the gains alone, however small they are beside the money. */
export function MoneySketch({ game }: { game: GameEntry }): VNode {
  const gains = game.summary.series.gains ?? [0];
  const reach = Math.max(1, ...gains.map(Math.abs));
  return <MoneyLines start={[reach, reach]} gains={gains} />;
}

/** Each seat's money, from nothing at the foot to all of it at the top. It stretches to any box. */
function MoneyLines({ start, gains }: Props): VNode {
  const lineOf = (seat: PairSeat): string => {
    const points = gains.map((gain, index) => {
      const money = moneyAfter(start, seat, gain);
      return `${(100 * index) / (gains.length - 1 || 1)} ${100 - (100 * money) / (start[0] + start[1])}`;
    });
    return `M${points.join(" ")}`;
  };
  return (
    <svg class="money-lines" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {SEATS.map((seat) => (
        <path key={seat} class="money-line" data-seat={seat} d={lineOf(seat)} />
      ))}
    </svg>
  );
}

/** Each seat's money when the match began. */
export function startOf({ header }: GameEntry): Pair<number> {
  return perSeat((seat) => (header.setup.players[seat] as { money?: number } | undefined)?.money ?? 0);
}

/** A seat's money once A has gained this much. */
function moneyAfter(start: Pair<number>, seat: PairSeat, gain: number): number {
  return start[seat] + (seat === 0 ? gain : -gain);
}

/** The whole numbers that an axis from 0 to `top` shows: round ones, and `top` itself. */
export function marksUpTo(top: number, mostSteps = 5): number[] {
  const step = stepFor(top, mostSteps);
  // A round number within half a step of the top would crowd it.
  const round = Array.from({ length: Math.max(1, Math.round(top / step)) }, (_, index) => index * step);
  return [...round, top];
}
