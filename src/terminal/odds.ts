import { scriptedChance } from "../core/chance.ts";
import { readFaces } from "../core/lists.ts";
import { odds } from "../core/odds.ts";
import { Refusal } from "../core/refusal.ts";
import { count, grouped } from "../core/text.ts";
import { type Face, other, perSeat } from "../core/words.ts";
import { finePercent, luck, percent } from "../messages/percent.ts";
import { nameAt, stakes } from "../table/commentary.ts";
import type { Plan } from "../table/save.ts";
import { gameOf, type View } from "../table/table.ts";
import { type DiceRollerFlags, planOf } from "./flags.ts";
import { print, printJson } from "./output.ts";

/** `sixfold odds` */
export async function printOdds(game: string, flags: DiceRollerFlags): Promise<void> {
  const view = viewAfter(readFaces(flags.faces?.join(" ") ?? ""), planOf(game, flags));
  await (flags.json ? printJson(odds(view)) : print(linesOf(view)));
}

/** Each player's chance to win, or the rolls that a player alone can still expect. */
export function oddsLine(view: View, decimals = 0): string {
  const exact = odds(view);
  if ("expectedRollsLeft" in exact) return `Rolls to go, on average: ${exact.expectedRollsLeft.toFixed(1)}.`;
  const { win } = exact;
  const shares = perSeat((seat) => `${nameAt(view, seat)} ${percent(win[seat], win[other(seat)], decimals)}`);
  return `Chance to win: ${shares.join(", ")}.`;
}

function linesOf(view: View): string[] {
  if (view.game === "unique-six") {
    const isSoloOver = view.players.length === 1 && view.phase === "over";
    return [stakes(view), isSoloOver ? luck(view.totalRolls) : oddsLine(view, 1)];
  }
  const totals = perSeat((seat) => {
    const rolls = `${view.throws[seat].length} of ${count(view.rolls, "throw")}`;
    return `${nameAt(view, seat)} has ${view.totals[seat]} after ${rolls}.`;
  });
  const tie = `Chance of a tie, which the coin settles: ${finePercent(odds(view).tie)}.`;
  return [totals.join(" "), oddsLine(view, 1), tie];
}

/** Throws the faces in one game, which they need not finish. */
function viewAfter(faces: Face[], plan: Plan): View {
  const game = gameOf(plan, scriptedChance(faces));
  const dice = plan.game === "dice-roller" ? plan.setup.dice : 1;
  for (let thrown = 0; thrown < faces.length; thrown += dice) {
    const { phase, turn } = game.view();
    const left = faces.length - thrown;
    if (thrown > 0 && phase !== "throwing") {
      const cause = `--faces has ${count(left, "face")} left over`;
      throw new Refusal("bad-faces", `${cause}: odds takes one game, which ends after ${grouped(thrown)}.`);
    }
    if (left < dice) {
      const cause = `--faces ends in the middle of a throw of ${dice} dice`;
      throw new Refusal("bad-faces", `${cause}. Add ${count(dice - left, "face")}, or change --dice.`);
    }
    game.apply(game.decide({ type: "throw", seat: turn }));
  }
  return game.view();
}
