/** Two seats at an online table never share a character. */
import { Refusal } from "../core/refusal.ts";
import type { Seat } from "../core/words.ts";
import type { Entrant, Header } from "../table/save.ts";

/** What a screen shows in a seat that has chosen none. */
const STAND_INS = ["fox", "owl"] as const;

function shownAs({ character }: Entrant, seat: number): string {
  return character ?? STAND_INS[seat === 0 ? 0 : 1];
}

/** The guest, as a stand-in if they would look like the host. */
export function unlike(host: Entrant, guest: Entrant): Entrant {
  const taken = shownAs(host, 0);
  if (shownAs(guest, 1) !== taken) return guest;
  return { ...guest, character: STAND_INS[taken === STAND_INS[1] ? 0 : 1] };
}

export function charactersAfter(players: readonly Entrant[], seat: Seat, character: string): string[] {
  const characters = players.map(shownAs);
  if (characters.some((taken, of) => of !== seat && taken === character))
    throw new Refusal("bad-setup", "The other player has that character.");
  return characters.map((old, of) => (of === seat ? character : old));
}

export function withCharacters(header: Header, characters: readonly string[] | undefined): Header {
  if (!characters) return header;
  const players = header.setup.players.map((player, seat) => ({ ...player, character: characters[seat] }));
  return { ...header, setup: { ...header.setup, players } } as Header;
}
