/** What a browser and the server say to each other, as JSON over one WebSocket. */

import type { Entrant } from "../core/game.ts";
import type { Refusal, RefusalCode } from "../core/refusal.ts";
import type { MoveRecord, Seat } from "../core/types.ts";
import type { Header, Numbered, Save } from "../table/save.ts";
import type { ClassGreeting, ClassReply, ClassRequest } from "./class/protocol.ts";

/** Raise it in any release that changes a message. A page with another number is asked to update. */
export const PROTOCOL = 3;
/** Relative to the page, so that a proxy may put both under a sub-path. */
export const ONLINE_PATH = "online";
export const HEALTH_PATH = "health";
/** What the health check calls this server, whatever its status. */
export const APP = "sixfold";

/** What the host offers: a game with its settings, such as `dice`, and for each field of its players a list by seat. */
export interface Invitation {
  game: string;
  host: Entrant;
  /** Asks for more seats than the game needs. Guests then join until the host starts, or all are taken. */
  seats?: number;
  [setting: string]: unknown;
}

/** How much of a match a visitor has. `digest` shows whether the server has the same moves, which a restored backup may not. */
export interface Seen {
  match: string;
  n: number;
  digest: string;
}

/** A connection's first message. `key` is the browser's secret, to which seats belong. */
export type Greeting = { protocol: number; key: string } & (
  | { type: "open"; invitation: Invitation }
  | { type: "visit"; table: string; seen?: Seen }
  | ClassGreeting
);

/** What a player would like to do. `match` is the id of the save that they were looking at. */
export type Intention =
  /** Once play has begun at a table with more seats, the guest is a latecomer, who waits for New Game. */
  | { type: "join"; guest: Entrant }
  /** Before play begins, the host closes the table, or starts with those who have come. */
  | { type: "call-off" }
  | { type: "start" }
  /** A guest or latecomer who has not begun to play gives up their place. */
  | { type: "stand-up" }
  /** Makes an overdue player drop out, where more than two play. */
  | { type: "leave-behind"; match: string; seat: Seat }
  | { type: "recast"; match: string; character: string }
  /** The move is for the player's own seat. */
  | { type: "move"; match: string; n: number; move: { type: string } }
  /** To agree to the other's offer, ask for the same bet; to turn it down, ask for the bet that stands. */
  | { type: "bet"; match: string; amount: number }
  | { type: "leave"; match: string; isLeaving: boolean }
  /** The leader names in `without` those who are away, and are not to be waited for. */
  | { type: "again"; match: string; without?: string[] }
  | { type: "finish" | "reopen"; match: string };

/** Each request is answered with "done" or "refused", under its `id`. */
export type Request = { id: number } & (Greeting | Intention | ClassRequest | { type: "ping" });

interface Bid {
  seat: Seat;
  amount: number;
}

/** What the players have settled, or asked for, outside the log of moves. */
export interface Wishes {
  /** A bet that counts from the next game. */
  nextBet: Bid | null;
  /** A higher bet that waits for the other's consent. */
  offer: Bid | null;
  /** Who leaves once the game under way is settled. */
  leaving: boolean[];
  /** Who has asked for a rematch. */
  again: Seat | null;
  /** Who has agreed to it, while others have yet to. */
  alsoAgain?: Seat[];
  /** Who has had the server take over, to finish the game and end the match. */
  finishing: Seat | null;
}

/** Who is there, and who keeps the others waiting. */
export interface Presence {
  present: boolean[];
  /** Who has been away, or has not moved, for longer than the server's patience. */
  overdue: boolean[];
}

/** Each seat's wins before a match. */
export interface Score {
  match: string;
  wins: number[];
}

/** How a table stands, as one visitor may know it. It holds no key. */
export interface Status extends Wishes, Presence {
  invitation: Invitation;
  /** The visitor's own seat, or null for a watcher. */
  seat: Seat | null;
  openSeat: Seat | null;
  /** Before play begins, who has joined the host, from seat 1 on. */
  guests?: Entrant[];
  /** Who waits for New Game. */
  latecomers?: Entrant[];
  /** The visitor is one of them. */
  isLatecomer?: true;
  /** A watcher may join as a latecomer. */
  takesLatecomers?: true;
  /** At a table with more seats, whose New Game starts at once: the first player who is there. */
  leader?: Seat;
  /** The names of those whom the leader's New Game would leave out. */
  away?: string[];
  /** Each seat's character, once one has been changed in this match. */
  characters?: string[];
  score?: Score;
  isCalledOff?: true;
}

/** An earlier match at this table, in which the visitor had a seat. */
export interface Played {
  save: Save;
  seat: Seat;
  /** When the next match began. The log has no time for a match's end. */
  endedBy: string;
}

export type Reply =
  /** `networks` are where other devices reach a server that was opened on loopback, the likeliest first. */
  | { type: "welcome"; table: string; patienceSeconds: number; networks: string[] }
  | { type: "status"; status: Status }
  /** With a header, the moves are a new match's, from its start. */
  | { type: "moves"; header?: Header; moves: readonly Numbered<MoveRecord>[] }
  | { type: "played"; matches: Played[] }
  | ClassReply
  | { type: "done"; id: number }
  /** With no `id`, it is the connection that is refused, and it closes. */
  | { type: "refused"; id?: number; code: RefusalCode; message: string; reasons?: Refusal["reasons"] };

/** Whether a URL's hostname leads to the computer that uses it, and so to no other device. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
