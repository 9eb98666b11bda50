/** The sentences of a match with house rules. It tells a classic match too. */
import { nameAt } from "../../../core/game.ts";
import { isQuittingFree, type Mode } from "../../../core/words.ts";
import * as say from "../../../messages/compiled/dice-roller-house.ts";
import { joined, listed } from "../../../messages/formats.ts";
import * as classic from "../commentary.ts";
import { type DiceRollerRecord, type DiceRollerView, waitingThrow } from "../words.ts";
import { foregone, stakeOf } from "./choices.ts";

/** What a move did, given the view after it. */
export function tell(record: DiceRollerRecord, view: DiceRollerView): string {
  if (!view.houseRules) return classic.tell(record, view);
  const { seat } = record;
  const name = nameAt(view, seat);
  const latest = view.throws[seat].at(-1) ?? [];
  switch (record.type) {
    case "keep":
      return say.keeps({ name, faces: listed(latest, "and") });
    case "rethrow": {
      const kept = latest.filter((_, place) => !record.dice.includes(place));
      const facts = { name, faces: listed(record.faces, "and"), total: view.totals[seat] };
      return kept.length > 0
        ? say.rethrowsSome({ ...facts, kept: listed(kept, "and") })
        : say.rethrows(facts);
    }
    case "double":
      return say.doubles({ name });
    case "take":
      return say.takes({ name, stake: stakeOf(view) });
    case "drop":
      return say.drops({ name });
    default:
      return classic.tell(record, view);
  }
}

/** How the game on the table was settled, if it was. */
export function outcome(view: DiceRollerView): string {
  if (!view.result?.dropped) return classic.outcome(view);
  const { winner, bet, stake = bet } = view.result;
  return say.winsByDrop({ name: nameAt(view, winner), stake });
}

export function stakes(view: DiceRollerView): string {
  const name = nameAt(view, view.turn);
  const stake = stakeOf(view);
  if (view.phase === "doubled") return say.takeOrDrop({ name, stake, doubled: 2 * stake });
  const standing = classic.stakesAfter(outcome(view), view);
  if (view.phase !== "choosing" || foregone(view)) return standing;
  return joined(standing, say.keepOrRethrow({ name, faces: listed(waitingThrow(view), "and") }));
}

export function costOfQuitting(view: DiceRollerView, mode: Mode): string {
  const stake = stakeOf(view);
  return stake > view.bet && !isQuittingFree(mode)
    ? say.quitLosesStake({ stake })
    : classic.costOfQuitting(view, mode);
}
