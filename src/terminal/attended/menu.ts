/** The menu of moves. Unlike a question it has shortcuts, and it leaves nothing on the screen. */

import { emitKeypressEvents, type Key } from "node:readline";
import { styleText } from "node:util";
import { limitOptions, S_RADIO_ACTIVE, S_RADIO_INACTIVE } from "@clack/prompts";
import { plainDigits } from "../../core/amounts.ts";
import type { Item } from "../game.ts";
import { lendKeys, type PromptIo } from "./keyboard.ts";
import { barred, CLEAR_BELOW, HIDE_CURSOR, MARGIN, SHOW_CURSOR, upBy } from "./screen.ts";

const { stdout } = process;

const STEPS: Record<string, number> = { up: -1, left: -1, k: -1, down: 1, right: 1, j: 1 };

export interface Picked<T> {
  value: T;
  /** The digits that took the item, and any keys that came with them. */
  typed?: string;
}

/** Shows `items` under `heading` until one is taken. Enter alone takes the first. */
export function pick<T>(heading: string[], items: Item<T>[]): Promise<Picked<T>> {
  return lendKeys(async (io) => {
    let height = 0;
    const replaceWith = (rows: string[]): void => {
      stdout.write(upBy(height) + CLEAR_BELOW + barred(rows, "cyan"));
      height = rows.length;
    };
    stdout.write(HIDE_CURSOR);
    try {
      return await listen(io, items, (at) => replaceWith(rowsOf(heading, items, at)));
    } finally {
      replaceWith([]);
      stdout.write(SHOW_CURSOR);
    }
  });
}

function listen<T>(
  { input, signal }: PromptIo,
  items: Item<T>[],
  show: (at: number) => void,
): Promise<Picked<T>> {
  return new Promise((resolve, reject) => {
    let at = 0;
    const take = (item: Item<T> | undefined, typed?: string): void => {
      if (!item) return;
      input.off("keypress", onKey);
      resolve({ value: item.value, typed });
    };
    const takeBy = (wanted: string, typed?: string): void =>
      take(
        items.find(({ shortcut }) => shortcut === wanted),
        typed,
      );
    const onKey = (typed: string | undefined, { name = "" }: Key): void => {
      const step = STEPS[name];
      if (step) {
        at = (at + step + items.length) % items.length;
        show(at);
      } else if (name === "return") take(items[at]);
      else takeBy(name || (typed ?? ""));
    };

    // Heard before the keys are taken apart, so that a pasted or quickly typed amount stays whole.
    input.on("data", (keys: Buffer) => {
      if (/^\d/.test(plainDigits(String(keys)))) takeBy("digits", String(keys));
    });
    emitKeypressEvents(input);
    input.on("keypress", onKey);
    signal.addEventListener("abort", () => reject(signal.reason));
    show(at);
  });
}

/** Wrapped to the terminal's width, as only rows that were counted can be wiped. */
function rowsOf<T>(heading: string[], items: Item<T>[], at: number): string[] {
  const lines = items.map(({ label, shortcut, hint: keys = shortcut }, index) => {
    const hint = keys ? styleText("dim", ` (${keys})`) : "";
    if (index === at) return `${styleText("green", S_RADIO_ACTIVE)} ${label}${hint}`;
    return `${styleText("dim", `${S_RADIO_INACTIVE} ${label}`)}${hint}`;
  });
  const options = ["", ...heading, ...lines];
  const cursor = options.length - lines.length + at;
  return limitOptions({ options, cursor, style: (line) => line, columnPadding: MARGIN, rowPadding: 1 });
}
