import { plainDigits } from "../../../core/amounts.ts";
import { readFaces } from "../../../core/lists.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Face } from "../../../core/types.ts";
import { choicesOf, stakeOf } from "../../../games/dice-roller/choices.ts";
import type { MatchSetup } from "../../../games/dice-roller/setup.ts";
import { type DiceRollerView, waitingThrow } from "../../../games/dice-roller/types.ts";
import { grouped, listed } from "../../../i18n/formats.ts";
import { colouredName } from "../../attended/pictures.ts";
import { enter } from "../../attended/prompts.ts";
import type { Attended, MenuEntry } from "../../game.ts";

export const menu: Attended<MatchSetup, DiceRollerView>["menu"] = (view) => {
  const [stake, doubled] = [stakeOf(view), 2 * stakeOf(view)].map(grouped);
  return {
    throw: { label: `Roll for ${colouredName(view, view.turn)}` },
    double: { label: `Double to ${doubled}`, shortcut: "d" },
    keep: { label: `Keep ${listed(waitingThrow(view), "and")}` },
    rethrow: rethrows(view),
    take: { label: `Take, and play for ${doubled}` },
    // Not "d", or a double that is pressed twice would drop for the other player.
    drop: { label: `Drop, and pay ${stake}`, shortcut: "x" },
    flip: { label: "Flip coin" },
  };
};

/** The lowest die, the lowest two and so on, as no other re-throw is better. Any dice can be typed. */
function rethrows(view: DiceRollerView): MenuEntry[] {
  const faces = waitingThrow(view);
  const lowest = choicesOf(view).flatMap((move) => {
    if (move.type !== "rethrow") return [];
    const picked = faces.filter((_, place) => move.dice.includes(place));
    return { label: `Throw ${listed(picked, "and")} again`, details: { dice: move.dice } };
  });
  const ask = (typed?: string): Promise<object | null> =>
    enter("Faces to throw again, or none to go back", "", (text) => readDice(text, faces), typed);
  return [...lowest, { label: "Pick the dice", shortcut: "digits", hint: "or type their faces", ask }];
}

/** Finds the dice that show these faces, which need no separator: "25". */
function readDice(typed: string, faces: Face[]): { dice: number[] } | null {
  const dice: number[] = [];
  for (const wanted of readFaces(plainDigits(typed).replace(/\d/g, "$& "))) {
    const place = faces.findIndex((face, each) => face === wanted && !dice.includes(each));
    if (place < 0) {
      const cause = faces.includes(wanted) ? `No other die shows ${wanted}` : `No die shows ${wanted}`;
      throw new Refusal("bad-faces", `${cause}: the throw is ${listed(faces, "and")}.`);
    }
    dice.push(place);
  }
  return dice.length > 0 ? { dice: dice.sort((a, b) => a - b) } : null;
}
