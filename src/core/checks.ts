/** Checks that both games make, as their callers may be untyped programs or edited files. */
import { Refusal, type RefusalCode } from "./refusal.ts";
import { count, listed, quote } from "./text.ts";
import { COINS, type Coin, FACES, type Face, SEATS, type Seat } from "./words.ts";

export function checkChoice<T extends string | number>(
  value: unknown,
  choices: readonly T[],
  what: string,
  code: RefusalCode = "bad-setup",
): T {
  if (choices.includes(value as T)) return value as T;
  const given = choices.map(String).includes(value as string) ? `the text ${quote(value)}` : quote(value);
  throw new Refusal(code, `${what} must be ${listed(choices, "or")}, not ${given}.`);
}

export function checkSetup(setup: object): void {
  if (!isObject(setup)) throw new Refusal("bad-setup", `A setup must be an object, not ${quote(setup)}.`);
  if ("coin" in setup && "face" in setup)
    throw new Refusal("bad-setup", "The setup comes first, and then the chance.");
}

/** Checks the players of a setup, and gives their seats. */
export function seatsOf(players: readonly object[], counts: readonly number[]): Seat[] {
  if (!Array.isArray(players) || !Array.from(players).every(isObject)) {
    throw new Refusal("bad-setup", 'The players must be a list of objects such as { name: "Ann" }.');
  }
  return SEATS.slice(0, checkChoice(players.length, counts, "The number of players"));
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

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
