import { matchOver } from "../../core/checks.ts";
import { type Entrant, type Position, standingOf } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Seat, seatsOf } from "../../core/types.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import { movedOn, openTable, type Table } from "../../table/table.ts";
import type { Intention, Presence, Status } from "../protocol.ts";
import { changeByWishes, foregoneMove } from "./automatic.ts";
import { askForBet, betOf, bidderOf, openBet } from "./bets.ts";
import { charactersAfter, withCharacters } from "./characters.ts";
import {
  type Change,
  changeWishes,
  join,
  joinLate,
  type Lobby,
  standUp,
  start,
  takesLatecomers,
  withSeatTaken,
} from "./lobby.ts";
import { askAgain, asWishes, leaderOf, namesAway, whoWantsAgain } from "./rematch.ts";

export type { Change };

/** An online table's seats and its match. Like a game, it decides and applies in separate steps. */
export class Referee {
  readonly #mostChanges: number;
  #lobby: Lobby;
  #table: Table | null = null;
  #changesInMatch = 0;

  /** After `mostChanges`, a match takes only what brings it to an end. */
  constructor(lobby: Lobby, mostChanges: number) {
    this.#lobby = lobby;
    this.#mostChanges = mostChanges;
  }

  get lobby(): Lobby {
    return this.#lobby;
  }

  /** Null until play begins. */
  get table(): Table | null {
    return this.#table;
  }

  /** The seat that anybody with the link may take. */
  get openSeat(): Seat | null {
    const seat = this.placeOf(null);
    return seat === null || this.#lobby.isCalledOff || this.#isOver ? null : seat;
  }

  /**
   * The seat that is waited for, where only one can go on. Between games, a player who has
   * asked for more waits for the answer.
   */
  get awaited(): Seat | null {
    if (!this.#table) return null;
    const position = this.#table.position();
    const { definition, view } = position;
    const [seat = null, ...others] = seatsOf(view.players).filter(
      (of) => definition.movesOf(view, of).length > 0,
    );
    return others.length > 0 || (this.#lobby.wishes.offer?.seat === seat && openBet(position)) ? null : seat;
  }

  /** The place of a key's fingerprint: a seat, or for a latecomer one past the seats. With null, a seat that nobody holds. */
  placeOf(holder: string | null): Seat | null {
    const place = this.#lobby.holders.indexOf(holder);
    return place < 0 ? null : place;
  }

  seatOf(holder: string): Seat | null {
    const place = this.placeOf(holder);
    return place !== null && place < this.#seats ? place : null;
  }

  /** What every visitor may know. */
  status(presence: Presence): Omit<Status, "seat"> {
    const lobby = this.#lobby;
    const { invitation, wishes, characters, isCalledOff, guests, wins } = lobby;
    const header = this.#table?.header;
    return {
      ...wishes,
      ...asWishes(whoWantsAgain(lobby, presence)),
      present: presence.present.slice(0, this.#seats),
      overdue: this.#overdue(presence),
      invitation,
      characters,
      isCalledOff,
      score: header && wins && { match: header.id, wins },
      openSeat: this.openSeat,
      [header ? "latecomers" : "guests"]: guests,
      takesLatecomers: (header && takesLatecomers(lobby)) || undefined,
      leader: header && leaderOf(lobby, header, presence),
      away: header && invitation.seats ? namesAway(lobby, header, presence) : undefined,
    };
  }

  /** What a status tells one visitor of their own place. */
  statusOf(holder: string): Pick<Status, "seat" | "isLatecomer"> {
    const seat = this.seatOf(holder);
    return seat === this.placeOf(holder) ? { seat } : { seat, isLatecomer: true };
  }

  /**
   * Whether a change that is about to be applied gives the awaited player their full time again.
   * Asking for a bet does, but in mid-game only if the other player asks, so nobody can put off a loss by it.
   */
  isProgress({ move, lobby }: Change): boolean {
    if (move) return move.type !== "bet";
    if (!lobby) return false;
    // So does a change of who holds a seat, but not a latecomer's coming or going.
    const seated = ({ holders }: Lobby): string => String(holders.slice(0, this.#seats));
    if (seated(lobby) !== seated(this.#lobby)) return true;
    if (this.#table && openBet(this.#table.position()))
      return JSON.stringify(lobby.wishes) !== JSON.stringify(this.#lobby.wishes);
    const bidder = bidderOf(this.#lobby.wishes, lobby.wishes);
    return bidder !== null && bidder !== this.awaited;
  }

  /** Gives null where things are already as the player wants them. */
  decide(intention: Intention, holder: string, presence: Presence): Change | null {
    const place = this.placeOf(holder);
    if (intention.type === "join") return place === null ? this.#join(holder, intention.guest) : null;
    if (intention.type === "stand-up")
      return place === null ? null : standUp(this.#lobby, this.#table?.header, place);
    const seat = this.seatOf(holder);
    if (seat === null) throw new Refusal("no-seat", why.onlyWatching());
    if (intention.type === "call-off" || intention.type === "start") {
      if (seat !== 0) throw new Refusal("bad-move", why.onlyHost());
      return intention.type === "start" ? this.#start() : this.#callOff();
    }
    const table = this.#table;
    if (!table || table.header.id !== intention.match) throw movedOn();
    if (this.#isAtLimit && prolongs(intention, table.position())) throw this.#tooMany();

    const lobby = this.#lobby;
    const { wishes } = lobby;
    switch (intention.type) {
      case "move":
        if (intention.move.type === "bet") throw new Refusal("bad-move", "Online, a bet is asked for.");
        return { move: table.decide({ ...intention.move, seat }, intention.n) };
      case "bet":
        return changeWishes(lobby, askForBet(wishes, betOf(table.position()), seat, intention.amount));
      case "leave":
        betOf(table.position());
        return changeWishes(lobby, { leaving: wishes.leaving.with(seat, intention.isLeaving) });
      case "again":
        if (!this.#isOver) throw new Refusal("bad-move", why.gameMustEnd());
        return askAgain(lobby, table, seat, presence, intention.without);
      case "recast":
        return this.#recast(table, seat, intention.character);
      case "reopen":
        return this.#reopen(this.#overdueFor(seat, presence));
      case "finish":
        // With more than two, the server would also be playing for those who are there.
        if (this.#seats > 2) throw new Refusal("bad-move", why.leaveBehindInstead());
        this.#overdueFor(seat, presence);
        return this.#isOver ? null : changeWishes(lobby, { finishing: seat });
      case "leave-behind":
        return this.#leaveBehind(table, seat, intention.seat, presence);
    }
  }

  /** What the table does by itself before anybody may move. */
  automaticChange(present: readonly boolean[] = []): Change | null {
    return this.#table && (changeByWishes(this.#lobby, this.#table) ?? foregoneMove(this.#table, present));
  }

  apply({ lobby, header, move }: Change): void {
    this.#changesInMatch = header ? 0 : this.#changesInMatch + 1;
    if (header) this.#table = openTable(header);
    // A list that grew face by face has room to spare, which would double the memory that a log takes.
    if (move) this.#table?.apply(move.faces ? { ...move, faces: move.faces.slice() } : move);
    if (lobby) this.#lobby = lobby;
  }

  get #isOver(): boolean {
    return this.#table?.view().phase === "over";
  }

  get #isAtLimit(): boolean {
    return this.#changesInMatch >= this.#mostChanges;
  }

  get #seats(): number {
    return (this.#table?.header.setup.players ?? this.#lobby.holders).length;
  }

  /** The seats that have dropped out, which can happen only where more than two play. */
  get #out(): Seat[] {
    return (this.#table && this.#seats > 2 && standingOf(this.#table.position()).out) || [];
  }

  #tooMany(): Refusal {
    return new Refusal("too-many", why.tooManyMoves({ limit: this.#mostChanges }));
  }

  #join(holder: string, guest: Entrant): Change {
    const lobby = this.#lobby;
    if (lobby.isCalledOff) throw new Refusal("no-table", why.calledOff());
    // A seat that was opened again goes on under its old name.
    if (this.#table && this.openSeat !== null) return { lobby: withSeatTaken(lobby, holder) };
    // Each join and each leaving is stored, so the limit holds for them too.
    if (lobby.invitation.seats && this.#isAtLimit) throw this.#tooMany();
    return this.#table ? joinLate(lobby, this.#table.header, holder, guest) : join(lobby, holder, guest);
  }

  #start(): Change | null {
    if (this.#lobby.isCalledOff) throw new Refusal("no-table", why.calledOff());
    return this.#table ? null : start(this.#lobby);
  }

  #callOff(): Change | null {
    if (this.#table) throw new Refusal("stale", this.#seats > 2 ? why.playHasBegun() : why.justJoined());
    return this.#lobby.isCalledOff ? null : { lobby: { ...this.#lobby, isCalledOff: true } };
  }

  #recast({ header }: Table, seat: Seat, character: string): Change | null {
    const { players } = withCharacters(header, this.#lobby.characters).setup;
    if (players[seat]?.character === character) return null;
    return { lobby: { ...this.#lobby, characters: charactersAfter(players, seat, character) } };
  }

  #reopen(seat: Seat): Change | null {
    // After the match, a player keeps their seat, to come back for the result.
    if (this.#isOver) throw matchOver();
    const { holders, wishes } = this.#lobby;
    // One seat is open at a time, so that a link leads to one place.
    if (holders.includes(null)) return null;
    const opened = { holders: holders.with(seat, null), formerHolder: holders[seat] as string };
    return { lobby: { ...this.#lobby, ...opened, wishes: { ...wishes, offer: null, again: null } } };
  }

  #leaveBehind(table: Table, seat: Seat, late: Seat, presence: Presence): Change | null {
    if (this.#seats <= 2) throw new Refusal("bad-move", why.finishInstead());
    // Several may ask at once.
    if (this.#isOver || this.#out.includes(late)) return null;
    if (late === seat || !this.#overdue(presence)[late]) throw new Refusal("too-soon", why.stillHasTime());
    return { move: table.decide({ type: "quit", seat: late }) };
  }

  /** Nobody waits for a latecomer, or for a player who has dropped out. */
  #overdue({ overdue }: Presence): boolean[] {
    const out = this.#out;
    return overdue.slice(0, this.#seats).map((isOverdue, seat) => isOverdue && !out.includes(seat));
  }

  /** The first of the others who has kept a seat waiting too long. Refuses if there is none. */
  #overdueFor(seat: Seat, presence: Presence): Seat {
    const late = this.#overdue(presence).findIndex((isOverdue, of) => isOverdue && of !== seat);
    if (late < 0) throw new Refusal("too-soon", why.stillHasTime());
    return late;
  }
}

/** Whether a request would make the match longer, and not help to end it. */
function prolongs(intention: Intention, position: Position): boolean {
  if (intention.type === "leave") return !intention.isLeaving;
  if (intention.type === "move") return intention.move.type !== "quit" && openBet(position) !== undefined;
  return intention.type === "bet" || intention.type === "recast";
}
