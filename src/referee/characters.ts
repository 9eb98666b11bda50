/** Two seats at an online table never share a character. */
import type { Entrant } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import type { Seat } from "../core/words.ts";
import * as why from "../messages/compiled/online-refusals.ts";
import type { Header } from "../table/save.ts";

/** What a screen shows in each seat that has chosen none. */
const STAND_INS = ["fox", "owl", "bear", "cat", "frog", "rabbit"];

function shownAs({ character }: Entrant, seat: Seat): string {
  return character ?? (STAND_INS[seat] as string);
}

/** The guest, as a stand-in if they would look like somebody who is seated. */
export function unlike(seated: readonly Entrant[], guest: Entrant): Entrant {
  const taken = seated.map(shownAs);
  if (!taken.includes(shownAs(guest, seated.length))) return guest;
  return {
    ...guest,
    character: [STAND_INS[seated.length], ...STAND_INS].find((free) => !taken.includes(free as string)),
  };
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
