/** What it takes to draw rows beside the prompts' bar, and to draw over them again. */
import { styleText } from "node:util";
import { log, S_BAR } from "@clack/prompts";

export const HIDE_CURSOR = "\x1b[?25l";
export const SHOW_CURSOR = "\x1b[?25h";
export const CLEAR_BELOW = "\x1b[J";
const CLEAR_TO_END = "\x1b[K";

/** The columns that the bar takes. */
export const MARGIN = 3;

export function barred(rows: string[], colour: "gray" | "cyan" = "gray"): string {
  return rows.map((row) => `${CLEAR_TO_END}${styleText(colour, S_BAR)}  ${row}\n`).join("");
}

export function upBy(rows: number): string {
  // A terminal takes zero for one.
  return rows > 0 ? `\x1b[${rows}A` : "";
}

/** A plain line as rows that fit beside the bar, broken between words. */
export function wrapped(line: string): string[] {
  const width = Math.max(1, process.stdout.columns - MARGIN);
  return line.match(new RegExp(`.{1,${width}}(?= |$)| ?\\S+`, "gu")) ?? [line];
}

export function say(line: string): void {
  log.message(line, { spacing: 0 });
}

export function announce(sheet: string[], result: string, ...details: string[]): void {
  if (sheet.length > 0) log.message(sheet);
  log.success([styleText("bold", styleText("green", result)), ...details].join("\n"));
}
