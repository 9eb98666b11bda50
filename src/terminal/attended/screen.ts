/** Drawing at the terminal: rows beside the prompts' bar, dice and the coin, and their motion. */

import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import { log, S_BAR } from "@clack/prompts";
import { Die } from "../../core/die.ts";
import { nameAt, type View } from "../../core/game.ts";
import type { Coin, Face, MoveRecord, Seat } from "../../core/types.ts";
import type { ShownDice } from "../game.ts";
import { leave } from "./keyboard.ts";

export const HIDE_CURSOR = "\x1b[?25l";
export const SHOW_CURSOR = "\x1b[?25h";
export const CLEAR_BELOW = "\x1b[J";
const CLEAR_TO_END = "\x1b[K";

/** The columns that the bar takes. */
export const MARGIN = 3;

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

const { stdout } = process;

const FRAME_MS = 60;
const TUMBLING_FRAMES = 6;

/** Rows with the prompts' bar on their left. */
export function barred(rows: string[], colour: "gray" | "cyan" = "gray"): string {
  return rows.map((row) => `${CLEAR_TO_END}${styleText(colour, S_BAR)}  ${row}\n`).join("");
}

export function upBy(rows: number): string {
  // A terminal would move up one row for a count of zero.
  return rows > 0 ? `\x1b[${rows}A` : "";
}

/** A plain line as rows that fit beside the bar, broken between words. */
export function wrapped(line: string): string[] {
  const width = Math.max(1, stdout.columns - MARGIN);
  return line.match(new RegExp(`.{1,${width}}(?= |$)| ?\\S+`, "gu")) ?? [line];
}

export function say(line: string): void {
  log.message(line, { spacing: 0 });
}

export function announce(sheet: string[], result: string, ...details: string[]): void {
  if (sheet.length > 0) log.message(sheet);
  log.success([styleText("bold", styleText("green", result)), ...details].join("\n"));
}

/** `styleText` leaves text plain under NO_COLOR. */
export function inColourOf(seat: Seat, text: string): string {
  return styleText(SEAT_COLOURS[seat] ?? "white", text);
}

export function colouredName(view: View, seat: Seat): string {
  return inColourOf(seat, nameAt(view, seat));
}

/** Dice side by side, or as digits where `width` has no room for pips. */
function dicePicture(faces: readonly Face[], seat: Seat, width: number): string[] {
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
function coinPicture(coin: Coin | "edge"): string[] {
  const rows =
    coin === "edge" ? ["    ╷", "    ┃", "    ╵"] : [" ╭─────╮", `( ${coin.toUpperCase()} )`, " ╰─────╯"];
  return rows.map((row) => styleText("yellow", row));
}

/** Shows a throw or a flip in motion. Its faces were drawn before, and the motion does not change them. */
export async function animate({ faces, coin, seat }: MoveRecord, shownDice?: ShownDice): Promise<void> {
  if (faces) await run(tumble(shownDice ?? { faces, moving: [...faces.keys()] }, seat));
  if (coin) await run(spin(coin));
}

/** The dice come to rest one after another. */
function tumble({ faces, moving }: ShownDice, seat: Seat): string[][] {
  const blur = new Die();
  return Array.from({ length: TUMBLING_FRAMES + moving.length }, (_, frame) => {
    const tumbling = moving.slice(Math.max(0, frame - TUMBLING_FRAMES + 1));
    const shown = faces.map((face, place) => (tumbling.includes(place) ? blur.roll() : face));
    return dicePicture(shown, seat, stdout.columns - MARGIN);
  });
}

function spin(coin: Coin): string[][] {
  const turn = ["heads", "edge", "tails", "edge"] as const;
  return [...turn, ...turn, ...turn, coin].map(coinPicture);
}

/** Draws each frame over the one before. Leaving skips to the last, so the screen shows the real result. */
async function run(frames: string[][]): Promise<void> {
  const resting = frames.at(-1) ?? [];
  stdout.write(HIDE_CURSOR);
  for (const frame of frames.slice(0, -1)) {
    if (leave.signal.aborted || process.env.TERM === "dumb") break;
    stdout.write(barred(frame) + upBy(frame.length));
    await sleep(FRAME_MS);
  }
  stdout.write(barred(resting) + SHOW_CURSOR);
}
