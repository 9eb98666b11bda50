import "./money-lines.css";
import type { VNode } from "preact";
import type { Seat } from "../../../core/words.ts";
import { type Pair, SEATS } from "../../../games/dice-roller/words.ts";
import { moneyAfter } from "./gains.ts";

interface Props {
  /** Each seat's money at the start. */
  start: Pair<number>;
  /** What A has gained since, at even steps. */
  gains: readonly number[];
}

/** Each seat's money, from nothing at the foot to all of it at the top, so a small swing looks small. It stretches to any box. */
export function MoneyLines({ start, gains }: Props): VNode {
  const lineOf = (seat: Seat): string => {
    const points = gains.map((gain, index) => {
      const money = moneyAfter(start, seat as 0 | 1, gain);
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
