/** Checks that both games make, as their callers may be untyped programs or edited files. */
import { Refusal, type RefusalCode } from "./refusal.ts";
import { count, listed, quote } from "./text.ts";
import { COINS, type Coin, FACES, type Face, type Seat } from "./words.ts";

export function checkChoice<T extends string | number>(
  value: unknown,
  choices: readonly T[],
  what: string,
  code: RefusalCode = "bad-setup",
): T {
  if (choices.includes(value as T)) return value as T;
  throw new Refusal(code, `${what} must be ${listed(choices, "or")}, not ${quote(value)}.`);
}

export function checkFace(face: unknown): Face {
  return checkChoice(face, FACES, "A face", "bad-faces");
}

export function checkCoin(coin: unknown): Coin {
  return checkChoice(coin, COINS, "A coin", "bad-coin");
}

export function checkThrow(faces: readonly Face[], dice: number): void {
  if (!Array.isArray(faces) || faces.length !== dice) {
    throw new Refusal("bad-faces", `A throw in this game has ${count(dice, "face")}.`);
  }
  for (const face of faces) checkFace(face);
}

export function checkTurn(seat: Seat, turn: Seat, nameOfTurn: string): void {
  if (seat !== turn) throw new Refusal("out-of-turn", `It is ${nameOfTurn}'s turn.`);
}
