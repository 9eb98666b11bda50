/** Dice and the coin, drawn as rows of text. */
import { styleText } from "node:util";
import { nameAt, type View } from "../../core/game.ts";
import type { Coin, Face, Seat } from "../../core/types.ts";

const SEAT_COLOURS = ["cyan", "magenta", "green", "yellow", "blue", "red"] as const;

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
  return styleText(SEAT_COLOURS[seat] ?? "white", text);
}

export function colouredName(view: View, seat: Seat): string {
  return inColourOf(seat, nameAt(view, seat));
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
