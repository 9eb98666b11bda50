import * as say from "../../../messages/compiled/characters.ts";
import type { Character } from "./character.ts";

export const CAST: readonly [Character, ...Character[]] = [
  { id: "fox", name: say.fox },
  { id: "owl", name: say.owl },
  { id: "cat", name: say.cat },
  { id: "frog", name: say.frog },
  { id: "bear", name: say.bear },
  { id: "rabbit", name: say.rabbit },
  { id: "chick", name: say.chick },
  // Last, so that no person's seat is given it unasked.
  { id: "robot", name: say.robot },
];

/** A save from the terminal has no characters, and a newer one may have others: each seat has a stand-in. */
export function characterOf(id: string | undefined, seat = 0): Character {
  return CAST.find((character) => character.id === id) ?? CAST[seat] ?? CAST[0];
}

/** What a computer is called until it is renamed. The robot's name is stored in English, as "Player 1" is. */
export function computerNameOf({ id, name }: Character): string {
  return id === "robot" ? "Bolt" : name();
}

/** Each seat's character. Two seats never share one: the later seat gets the first that is free. */
export function castOf(ids: readonly (string | undefined)[]): Character[] {
  const cast: Character[] = [];
  for (const [seat, id] of ids.entries()) {
    const wanted = characterOf(id, seat);
    cast.push([wanted, ...CAST].find((character) => !cast.includes(character)) ?? wanted);
  }
  return cast;
}
