import { joined } from "../i18n/formats.ts";
import type { Reason } from "../i18n/message.ts";
import { textOf } from "../i18n/message.ts";

export type RefusalCode =
  | "bad-name"
  | "bad-amount"
  | "bad-setup"
  | "bad-move"
  | "bad-faces"
  | "bad-coin"
  | "out-of-turn"
  | "bet-locked"
  | "tied"
  | "no-tie"
  | "must-choose"
  | "no-choice"
  | "no-double"
  | "over"
  | "script-ended"
  | "wrong-chance"
  | "stale"
  | "bad-save"
  | "newer-save"
  | "too-large"
  // Online play only.
  | "bad-message"
  | "no-table"
  | "no-seat"
  | "too-soon"
  | "too-many"
  | "unavailable";

/** Bad input or an illegal move, with a code for programs and a sentence for the player. Nothing has changed. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  /** @internal The sentences of `message`. A plain string is English only, for the terminal and the library. */
  readonly reasons: readonly (Reason | string)[];

  constructor(code: RefusalCode, message: string);
  /** @internal */
  constructor(code: RefusalCode, ...reasons: (Reason | string)[]);
  constructor(code: RefusalCode, ...reasons: (Reason | string)[]) {
    super(reasons.map((reason) => (reason as Reason | undefined)?.text ?? reason).join(" "));
    this.code = code;
    this.reasons = reasons;
  }
}

/** @internal How a caller words the refusal of a value: a message from the catalogue, or the terminal's own. */
export type Wording<Values> = (values: Values) => Reason | string;

/** Runs `action`, and hands back its refusal instead of throwing it. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** @internal A refusal as a page shows it. */
export function explain({ reasons }: Pick<Refusal, "reasons">): string {
  return joined(...reasons.map(textOf));
}
