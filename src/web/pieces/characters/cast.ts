import { bear } from "./bear.tsx";
import { cat } from "./cat.tsx";
import type { Character } from "./character.ts";
import { chick } from "./chick.tsx";
import { fox } from "./fox.tsx";
import { frog } from "./frog.tsx";
import { owl } from "./owl.tsx";
import { rabbit } from "./rabbit.tsx";
import { robot } from "./robot.tsx";

export const CAST: readonly Character[] = [fox, owl, cat, robot, frog, bear, rabbit, chick];

/** A save from the terminal has no characters, and a newer one may have others: each seat has a stand-in. */
export function characterOf(id: string | undefined, seat = 0): Character {
  return CAST.find((character) => character.id === id) ?? CAST[seat] ?? fox;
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
