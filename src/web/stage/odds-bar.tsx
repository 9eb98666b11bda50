import type { VNode } from "preact";
import { odds } from "../../core/odds.ts";
import { other, perSeat, SEATS } from "../../core/words.ts";
import { luck, percent } from "../../messages/percent.ts";
import { nameAt } from "../../table/commentary.ts";
import type { View } from "../../table/table.ts";

/** The exact odds of the game on the table. */
export function OddsBar({ view }: { view: View }): VNode | null {
  if (view.quitter !== null) return null;
  const exact = odds(view);
  if ("expectedRollsLeft" in exact) {
    const isDone = view.game === "unique-six" && view.winner !== null;
    return (
      <p>
        {isDone
          ? luck(view.totalRolls)
          : `About ${exact.expectedRollsLeft.toFixed(1)} rolls to go, on average`}
      </p>
    );
  }

  const isSettled = (view.game === "dice-roller" ? view.result : view.winner) !== null;
  if (isSettled) return null;
  const { win } = exact;
  const shares = perSeat((seat) => percent(win[seat], win[other(seat)]));
  return (
    <>
      <p class="odds-title">Chance to win</p>
      <p class="odds-bar">
        {SEATS.map((seat) => (
          <strong key={seat} data-seat={seat}>
            <span class="unseen">{nameAt(view, seat)}: </span>
            {shares[seat]}
          </strong>
        ))}
        <span class="track" style={{ "--share": win[0] }} />
      </p>
    </>
  );
}
