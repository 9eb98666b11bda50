/** Two seats at an online table never share a character. */
import type { Entrant } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { Header } from "../../table/save.ts";

/** What a screen shows in each seat that has chosen none. */
const STAND_INS = ["fox", "owl", "bear", "cat", "frog", "rabbit"];

function shownAs({ character }: Entrant, seat: Seat): string {
  return character ?? (STAND_INS[seat] as string);
}

/** The guest, with another character if somebody who is seated has theirs. */
export function withFreeCharacter(seated: readonly Entrant[], guest: Entrant): Entrant {
  const taken = seated.map(shownAs);
  if (!taken.includes(shownAs(guest, seated.length))) return guest;
  const character = [STAND_INS[seated.length], ...STAND_INS].find((free) => free && !taken.includes(free));
  // Latecomers may outnumber the characters. Theirs is settled when they are seated.
  return character ? { ...guest, character } : guest;
}

/** Some of a table's people in new seats, each looking as before unless another already does. */
export function reseated(people: readonly Entrant[], kept: readonly Seat[]): Entrant[] {
  const seated: Entrant[] = [];
  for (const seat of kept) {
    const person = people[seat] as Entrant;
    const character = shownAs(person, seat);
    seated.push(withFreeCharacter(seated, { name: person.name, ...(character && { character }) }));
  }
  return seated;
}

export function charactersAfter(players: readonly Entrant[], seat: Seat, character: string): string[] {
  const characters = players.map(shownAs);
  if (characters.some((taken, of) => of !== seat && taken === character))
    throw new Refusal("bad-setup", why.characterTaken());
  return characters.map((old, of) => (of === seat ? character : old));
}

export function withCharacters(header: Header, characters: readonly string[] | undefined): Header {
  if (!characters) return header;
  const players = header.setup.players.map((player, seat) => ({ ...player, character: characters[seat] }));
  return { ...header, setup: { ...header.setup, players } };
}
