/** Checks that every game makes, as its caller may be an untyped program or an edited file. */
import * as why from "../i18n/compiled/refusals.ts";
import { defaultName, readNames } from "./names.ts";
import { Refusal, type RefusalCode, type Wording } from "./refusal.ts";
import { quote } from "./text.ts";
import { COINS, type Coin, FACES, type Face, MODES, type Mode, type Seat } from "./types.ts";

/** Words a refusal: what a value must be, and what it was. */
export type MustBe = Wording<{ choices: readonly (string | number)[]; given: string }>;

export function checkChoice<T extends string | number>(
  value: unknown,
  choices: readonly T[],
  mustBe: MustBe,
  code: RefusalCode = "bad-setup",
): T {
  if (choices.includes(value as T)) return value as T;
  const given = choices.map(String).includes(value as string) ? `the text ${quote(value)}` : quote(value);
  throw new Refusal(code, mustBe({ choices, given }));
}

/** Checks the players of a setup, and gives their names. */
export function namesOf(players: readonly { name?: string }[], counts: readonly number[]): string[] {
  checkChoice(players.length, counts, why.badPlayers);
  return readNames(players.map(({ name }, seat) => name ?? defaultName(seat)));
}

export function checkMode(mode: unknown): Mode {
  return checkChoice(mode, MODES, why.badMode);
}

/** Gives a setup's house rules once each, in the game's own order. */
export function checkHouseRules<T extends string>(given: readonly unknown[] = [], known: readonly T[]): T[] {
  if (!Array.isArray(given)) throw new Refusal("bad-setup", "The house rules must be a list.");
  for (const rule of given) checkChoice(rule, known, why.badHouseRule);
  return known.filter((rule) => given.includes(rule));
}

export function checkSeat(seat: unknown, seats: readonly Seat[]): void {
  checkChoice(seat, seats, why.badSeat, "bad-move");
}

export function checkFace(face: unknown): Face {
  return checkChoice(face, FACES, why.badFace, "bad-faces");
}

export function checkCoin(coin: unknown): Coin {
  return checkChoice(coin, COINS, why.badCoin, "bad-coin");
}

export function checkThrow(faces: readonly Face[] | undefined, dice: number): void {
  if (!Array.isArray(faces) || faces.length !== dice) throw new Refusal("bad-faces", why.badThrow({ dice }));
  for (const face of faces) checkFace(face);
}

export function checkTurn(seat: Seat, turn: Seat, nameOfTurn: string): void {
  if (seat !== turn) throw new Refusal("out-of-turn", why.outOfTurn({ name: nameOfTurn }));
}

export function matchOver(): Refusal {
  return new Refusal("over", why.matchOver());
}

/** Checks the shape of a setup, before its values. */
export function checkSetup(setup: object): void {
  if (!isObject(setup)) throw new Refusal("bad-setup", `A setup must be an object, not ${quote(setup)}.`);
  if ("coin" in setup && "face" in setup)
    throw new Refusal("bad-setup", "The setup comes first, and then the chance.");
  const { players = [] } = setup as { players?: unknown };
  if (!Array.isArray(players) || !Array.from(players).every(isObject)) {
    throw new Refusal("bad-setup", 'The players must be a list of objects such as { name: "Ann" }.');
  }
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
