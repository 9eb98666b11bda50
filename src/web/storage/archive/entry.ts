import { nameAt, peopleIn } from "../../../core/game.ts";
import { defaultName, inSentence } from "../../../core/names.ts";
import type { Refusal } from "../../../core/refusal.ts";
import type { Seat } from "../../../core/types.ts";
import type { Header } from "../../../table/save.ts";
import type { GameKey } from "../database.ts";
import type { Summary } from "./summary.ts";

interface Listed {
  key: GameKey;
  /** Zero where it is not known. */
  playedAt: number;
}

/** A game or a match, as History lists it. */
export interface GameEntry extends Listed {
  header: Header;
  summary: Summary;
  imported?: true;
  seat?: Seat;
  /** It is the game that its route shows. */
  isOnTable?: boolean;
  /** Storage has failed, and only this page has all its moves. */
  isUnsaved?: boolean;
}

/** A record that cannot be opened. */
export interface DamagedEntry extends Listed {
  refusal: Refusal;
}

export type Entry = GameEntry | DamagedEntry;

export function isGame(entry: Entry): entry is GameEntry {
  return "summary" in entry;
}

/** The seats in which people at this device threw by real chance. */
export function throwingSeats({ header: { setup }, imported, seat }: GameEntry): Seat[] {
  if (imported || setup.seed !== undefined) return [];
  return peopleIn(setup).filter((each) => setup.mode !== "online" || each === seat);
}

/** The seats that set records: those thrown here by real chance, and unaided. */
export function ownSeats(game: GameEntry): Seat[] {
  return game.header.setup.hinted ? [] : throwingSeats(game);
}

/** The players' names, to be set in a sentence. */
export function namesIn({ header }: GameEntry): string[] {
  return header.setup.players.map(({ name }) => inSentence(name));
}

/** Nothing for somebody who plays alone and has given no name. */
export function givenNameIn({ header: { setup } }: GameEntry, seat: Seat): string {
  return setup.players.length === 1 && setup.players[0]?.name === defaultName(0) ? "" : nameAt(setup, seat);
}
