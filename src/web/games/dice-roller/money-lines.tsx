import "./money-lines.css";
import type { VNode } from "preact";
import { type Pair, type PairSeat, perSeat, SEATS } from "../../../games/dice-roller/types.ts";
import type { GameEntry } from "../../storage/archive/entry.ts";

interface Props {
  game: GameEntry;
  /** What A has gained since the start, at even steps. Default: the summary's outline. */
  gains?: readonly number[];
}

/** Each seat's money, from nothing at the foot to all of it at the top, so a small swing looks small. It stretches to any box. */
export function MoneyLines({ game, gains = game.summary.series.gains ?? [0] }: Props): VNode {
  const start = startOf(game);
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
export function moneyAfter(start: Pair<number>, seat: PairSeat, gain: number): number {
  return start[seat] + (seat === 0 ? gain : -gain);
}
