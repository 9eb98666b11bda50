/** The questions that are asked at the terminal. */
import { type CANCEL_SYMBOL, type Option, select, settings, text } from "@clack/prompts";
import { nameAt, type Setup } from "../../core/game.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { LEVELS, type Level } from "../../core/types.ts";
import { withComputers } from "../flags.ts";
import { lendKeys, type PromptIo } from "./keyboard.ts";

const HINTS: Record<Level, string> = {
  easy: "plays like a beginner",
  good: "follows a few rules of thumb",
  perfect: "always makes the best choice",
};

// A slip of the finger should not end a match, so Escape does not cancel a prompt.
settings.aliases.delete("escape");

/** Asks for one of `options`. Enter alone takes `initialValue`, or else the first. */
export function choose<T>(message: string, options: Option<T>[], initialValue?: T): Promise<T> {
  return ask((io) => select({ message, options, initialValue, showInstructions: false, ...io }));
}

/**
 * Asks until `read` takes the answer, which may have been `begun` already.
 * A refusal is shown under the field, which keeps what was typed.
 */
export async function enter<T>(
  message: string,
  fallback: string,
  read: (typed: string) => T,
  begun?: string,
): Promise<T> {
  const validate = (typed?: string): string | undefined => {
    const value = attempt(() => read(typed || fallback));
    return value instanceof Refusal ? value.message : undefined;
  };
  const options = { message, placeholder: fallback, defaultValue: fallback, validate };
  return read(await ask((io) => text({ ...options, ...io }), begun));
}

/** `lendKeys` throws when the players leave, so the answer is never the cancel symbol. */
function ask<T>(prompt: (io: PromptIo) => Promise<T | typeof CANCEL_SYMBOL>, typed?: string): Promise<T> {
  return lendKeys(prompt, typed) as Promise<T>;
}

/** Asks who plays each seat after the first. Without a house rule all levels are alike, so none is asked. */
export async function askComputers<S extends Setup>(setup: S): Promise<S> {
  const levels: (Level | undefined)[] = [];
  for (const [seat, { computer }] of setup.players.entries()) {
    const machines = setup.houseRules
      ? LEVELS.map((value) => ({ value, label: `The computer, ${value}`, hint: HINTS[value] }))
      : [{ value: computer ?? "perfect", label: "The computer" }];
    const options = [{ value: undefined, label: "A person" }, ...machines];
    const question = `Who plays for ${nameAt(setup, seat)}?`;
    levels.push(seat === 0 ? computer : await choose<Level | undefined>(question, options, computer));
  }
  return withComputers(setup, levels);
}
