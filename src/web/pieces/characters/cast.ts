import * as say from "../../../i18n/compiled/characters.ts";
import { bear } from "./bear.tsx";
import { cat } from "./cat.tsx";
import type { Character } from "./character.ts";
import { chick } from "./chick.tsx";
import { fox } from "./fox.tsx";
import { frog } from "./frog.tsx";
import { owl } from "./owl.tsx";
import { rabbit } from "./rabbit.tsx";
import { robot } from "./robot.tsx";

export const CAST: readonly [Character, ...Character[]] = [
  { id: "fox", name: say.fox, drawing: fox },
  { id: "owl", name: say.owl, drawing: owl },
  { id: "cat", name: say.cat, drawing: cat },
  { id: "frog", name: say.frog, drawing: frog },
  { id: "bear", name: say.bear, drawing: bear },
  { id: "rabbit", name: say.rabbit, drawing: rabbit },
  { id: "chick", name: say.chick, drawing: chick },
  // Last, so that no person's seat is given it unasked.
  { id: "robot", name: say.robot, drawing: robot },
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
