import type { VNode } from "preact";
import { nameAt } from "../../../../core/game.ts";
import { stakeOf } from "../../../../games/dice-roller/house/choices.ts";
import { type DiceRollerView, other, type PairSeat } from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";

const ARROW = "M18.5 13a6.5 6.5 0 1 1-2-5.7L19 9.5M19 5v4.5h-4.5";

/** Beside a total: the re-throw that a player still has, and their right to double. */
export function Tokens({ view, seat }: { view: DiceRollerView; seat: PairSeat }): VNode {
  const { phase, result, rethrows, stake, owner, betLimit } = view;
  const isOpen = !result && phase !== "tied";
  const name = nameAt(view, seat);
  const mayDouble = stake !== undefined && owner !== other(seat) && 2 * stakeOf(view) <= betLimit;
  const token = (kind: string, label: string, sign: VNode | string): VNode => (
    <span key={kind} class="token" data-token={kind} role="img" aria-label={label} title={label}>
      {sign}
    </span>
  );
  const arrow = (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ARROW} />
    </svg>
  );
  return (
    <div class="tokens">
      {isOpen && rethrows?.[seat] && token("rethrow", say.hasRethrow({ name }), arrow)}
      {isOpen && mayDouble && token("double", say.mayDouble({ name }), say.twice())}
    </div>
  );
}
