/** Dice, the coin and the race's score, drawn as rows of text. */
import { styleText } from "node:util";
import { count } from "../../core/text.ts";
import { type Coin, FACES, type Face, SEATS, type Seat } from "../../core/words.ts";
import type { UniqueSixView } from "../../games/unique-six/rules.ts";
import { nameAt } from "../../table/commentary.ts";

const SEAT_COLOURS = ["cyan", "magenta"] as const;

const PIPS: Record<Face, string[]> = {
  1: ["     ", "  ●  ", "     "],
  2: ["●    ", "     ", "    ●"],
  3: ["●    ", "  ●  ", "    ●"],
  4: ["●   ●", "     ", "●   ●"],
  5: ["●   ●", "  ●  ", "●   ●"],
  6: ["●   ●", "●   ●", "●   ●"],
};
const DIE_WIDTH = 10;

/** `styleText` leaves text plain under NO_COLOR. */
export function inColourOf(seat: Seat, text: string): string {
  return styleText(SEAT_COLOURS[seat], text);
}

/** Dice side by side, or as digits where `width` has no room for pips. */
export function dicePicture(faces: readonly Face[], seat: Seat, width: number): string[] {
  if (faces.length * DIE_WIDTH > width) return [inColourOf(seat, faces.map((face) => `[${face}]`).join(""))];
  const across = (draw: (face: Face) => string): string => faces.map(draw).join(" ");
  const side = inColourOf(seat, "│");
  return [
    across(() => inColourOf(seat, "╭───────╮")),
    ...[0, 1, 2].map((row) => across((face) => `${side} ${PIPS[face][row]} ${side}`)),
    across(() => inColourOf(seat, "╰───────╯")),
  ];
}

/** The coin, or its edge while it turns. */
export function coinPicture(coin: Coin | "edge"): string[] {
  const rows =
    coin === "edge" ? ["    ╷", "    ┃", "    ╵"] : [" ╭─────╮", `( ${coin.toUpperCase()} )`, " ╰─────╯"];
  return rows.map((row) => styleText("yellow", row));
}

/** A row for each player. The name comes last, so that no name can upset the columns. */
export function racePicture(view: UniqueSixView): string[] {
  return SEATS.map((seat) => {
    const { faces = [], rolls = 0 } = view.players[seat] ?? {};
    const track = FACES.map((face) => (faces.includes(face) ? face : "·")).join(" ");
    return `${inColourOf(seat, track)}  ${nameAt(view, seat)}, ${count(rolls, "roll")}`;
  });
}
