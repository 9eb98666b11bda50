import { type CANCEL_SYMBOL, type Option, select, settings, text } from "@clack/prompts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { lendKeys, type PromptIo } from "./keyboard.ts";

// A slip of the finger should not end a match, so only leaving cancels a prompt.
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

/** A cancelled prompt never gets this far: leaving throws. */
function ask<T>(prompt: (io: PromptIo) => Promise<T | typeof CANCEL_SYMBOL>, typed?: string): Promise<T> {
  return lendKeys(prompt, typed) as Promise<T>;
}
