import { computerAt, type Entrant, nextMove, type Position, standingOf, type View } from "../../core/game.ts";
import type { Move, MoveRecord, Seat } from "../../core/types.ts";
import type { Score } from "../../online/protocol.ts";
import type { Header } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { Watched } from "../platform/watched.ts";
import type { Action } from "../shell/notices.tsx";

/** A table after `n` moves. With a record, that move has just been made; without, there is nothing to act out. */
export interface Step<V extends View = View> extends Position<V> {
  header: Header;
  n: number;
  record: MoveRecord | null;
}

export function stepOf(table: Table, record: MoveRecord | null = null): Step {
  return { header: table.header, n: table.moves.length, ...table.position(), record };
}

/** What an online table adds: the connection, and the other player's presence and wishes. */
export interface OnlineState {
  isConnected: boolean;
  /** A rematch or New Game has been asked for already, or is not this player's to ask for yet. */
  isAgainBarred: boolean;
  score?: Score;
  /** A word beside each seat, such as "you" or "away". */
  notes: ({ kind: string; text(): string } | null)[];
  /** A bet that will count from the next game. */
  nextBet: number | undefined;
  /** A higher bet that this player has asked for, and the other has yet to answer. */
  askedBet: number | undefined;
  /** Resolves once the server has answered, whatever it said. */
  askForBet(amount: number): Promise<void>;
}

/** All that a screen knows of its table, whoever sits in the other seat. */
export interface TableLink {
  readonly latest: Watched<Step>;
  readonly online?: Watched<OnlineState>;
  /** The seats that people at this screen play. */
  readonly seats: readonly Seat[];
  /** What the menu offers besides play. */
  readonly actions: readonly Action[];
  /** Resolves once the move is in `latest`. `n` is the number of moves that the player had seen. */
  play(move: Move, n: number): Promise<void>;
  /** A rematch, or New Game. */
  again(): Promise<void>;
  /** Back to the first window. */
  newSettings(): void;
  /** Gives one of this screen's own seats another character, and in a solo game another name. */
  recast?(seat: Seat, entrant: Entrant): void;
  /** Changes what is kept of the game besides its moves. Only a table on this device can. */
  amend?(change: (header: Header) => Header): Promise<void>;
  /** A move has come to rest on the screen. Its payout or celebration is still to come. */
  onLanded?(): void;
  /** The screen has shown every move so far. */
  onShown?(): void;
}

/** The usual move that is up to the people at this screen, if any. */
export function ownMove(step: Step, { seats }: TableLink): Move | null {
  const { definition, view, header } = step;
  const { bet, isInMidGame } = standingOf(step);
  // A person opens the computer's game too, once they have read the last result and settled on a bet.
  if (bet && !isInMidGame && seats.length > 0 && computerAt(header.setup, view.turn)) return nextMove(step);
  return seats.flatMap((seat) => definition.movesOf(view, seat))[0] ?? null;
}

/** Whether replacing this table would cut a match or a game short. */
export function isUnderWay({ n, view }: Step): boolean {
  return n > 0 && view.phase !== "over";
}
