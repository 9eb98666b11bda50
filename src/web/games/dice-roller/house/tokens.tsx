import type { VNode } from "preact";
import { nameAt } from "../../../../core/game.ts";
import { stakeOf } from "../../../../games/dice-roller/choices.ts";
import {
  type DiceRollerView,
  type HouseRule,
  other,
  type PairSeat,
} from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { Icon } from "../../../ui/icon.tsx";

/** An arrow that comes round, and "×2". */
const SIGNS: Record<HouseRule, string> = {
  rethrow: "M18.5 13a6.5 6.5 0 1 1-2-5.7L19 9.5M19 5v4.5h-4.5",
  double: "m3.5 10 6 6m0-6-6 6M13.5 9.5a3.3 3.3 0 1 1 5.8 2.2L13.5 17.5h7",
};

/** Beside a total: the re-throw that a player still has, and their right to double. */
export function Tokens({ view, seat }: { view: DiceRollerView; seat: PairSeat }): VNode {
  const { phase, result, rethrows, stake, owner, betLimit } = view;
  const isOpen = !result && phase !== "tied";
  const name = nameAt(view, seat);
  const mayDouble = stake !== undefined && owner !== other(seat) && 2 * stakeOf(view) <= betLimit;
  const token = (rule: HouseRule, label: string): VNode => (
    <span key={rule} class="token" data-token={rule} role="img" aria-label={label} title={label}>
      <Icon path={SIGNS[rule]} />
    </span>
  );
  return (
    <div class="tokens">
      {isOpen && rethrows?.[seat] && token("rethrow", say.hasRethrow({ name }))}
      {isOpen && mayDouble && token("double", say.mayDouble({ name }))}
    </div>
  );
}
