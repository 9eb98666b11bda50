import { styleText } from "node:util";
import { settledBy, stakes, standing, tell } from "../../../games/dice-roller/commentary.ts";
import type { MatchSetup } from "../../../games/dice-roller/setup.ts";
import type { DiceRollerRecord, DiceRollerView } from "../../../games/dice-roller/words.ts";
import { colouredName } from "../../attended/pictures.ts";
import { announce, say } from "../../attended/screen.ts";
import type { Attended } from "../../game.ts";
import { firstWindow } from "./first-window.ts";
import { gameHeading } from "./plain.ts";
import { scoreSheet } from "./score-sheet.ts";

export const attended: Attended<MatchSetup, DiceRollerView> = {
  rules: "The higher total wins the bet. A coin settles a tie.",
  firstWindow,
  menu: (view) => ({
    throw: { label: `Roll for ${colouredName(view, view.turn)}` },
    keep: { label: "Keep" },
    rethrow: { label: "Re-throw" },
    double: { label: "Double" },
    take: { label: "Take" },
    drop: { label: "Drop" },
    flip: { label: "Flip coin" },
  }),
  situation,
  heading: ({ type }, view) => (view.phase === "betting" && type === "throw" ? gameHeading(view) : undefined),
  showResult(record: DiceRollerRecord, view): void {
    if (record.type !== "quit") say(tell(record, view));
    if (record.type === "quit") announce([], stakes(view), standing(view));
    else if (settledBy(record, view)) announce(scoreSheet(view), stakes(view));
  },
};

function situation(view: DiceRollerView, chances: string[]): string[] {
  const heading = (roll = ""): string => `${gameHeading(view)}${roll}.  ${styleText("dim", standing(view))}`;
  switch (view.phase) {
    case "throwing":
      return [heading(`, roll ${view.throws[1].length + 1} of ${view.rolls}`), stakes(view), ...chances];
    // A settled game's result has already been shown.
    case "betting":
    case "over":
      return [heading()];
    default:
      return [heading(), stakes(view), ...chances];
  }
}
