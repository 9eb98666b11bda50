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

/** A "no", with a code for programs and a sentence for the player. Nothing has changed. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Runs `action`, and hands back its refusal instead of throwing it. */
export function attempt<T>(action: () => T): T | Refusal {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
