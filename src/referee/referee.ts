import { matchOver } from "../core/checks.ts";
import { type Bet, type Entrant, nextMove, type Position, standingOf } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { type MoveRecord, type Seat, seatsOf } from "../core/words.ts";
import * as why from "../messages/compiled/online-refusals.ts";
import { openTable } from "../table/open.ts";
import { nextPlan } from "../table/plans.ts";
import { type Header, type Numbered, newHeader } from "../table/save.ts";
import { movedOn, type Table } from "../table/table.ts";
import { askForBet, bidderOf, standingBet } from "./bets.ts";
import { charactersAfter, withCharacters } from "./characters.ts";
import { planOf } from "./invitation.ts";
import { entrantsWith, type Lobby, noWishes, seating } from "./lobby.ts";
import type { Intention, Presence, Status, Wishes } from "./protocol.ts";

/** One step in the life of an online table. It is stored whole before it is applied. */
export interface Change {
  lobby?: Lobby;
  /** Opens a new match, and always comes with a lobby. */
  header?: Header;
  move?: Numbered<MoveRecord>;
}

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

  /** Null until all have joined. */
  get table(): Table | null {
    return this.#table;
  }

  /** The seat that anybody with the link may take. */
  get openSeat(): Seat | null {
    const seat = this.seatOf(null);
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

  /** The seat of a key's fingerprint. With null, a seat that nobody holds. */
  seatOf(holder: string | null): Seat | null {
    const seat = this.#lobby.holders.indexOf(holder);
    return seat < 0 ? null : seat;
  }

  /** What every visitor may know. */
  status(presence: Presence): Omit<Status, "seat"> {
    const { invitation, wishes, characters, isCalledOff } = this.#lobby;
    const again = asWishes(this.#wantAgain(presence));
    return { ...wishes, ...presence, ...again, invitation, characters, isCalledOff, openSeat: this.openSeat };
  }

  /**
   * Whether a change that is about to be applied gives the awaited player their full time again.
   * Haggling does, but in mid-game only the other player's: nobody can put off a loss by it.
   */
  isProgress({ move, lobby }: Change): boolean {
    if (move) return move.type !== "bet";
    if (!lobby) return false;
    if (this.#table && openBet(this.#table.position()))
      return JSON.stringify(lobby.wishes) !== JSON.stringify(this.#lobby.wishes);
    const bidder = bidderOf(this.#lobby.wishes, lobby.wishes);
    return bidder !== null && bidder !== this.awaited;
  }

  /** Gives null where things are already as the player wants them. */
  decide(intention: Intention, holder: string, presence: Presence): Change | null {
    const seat = this.seatOf(holder);
    if (intention.type === "join") return seat === null ? this.#join(holder, intention.guest) : null;
    if (seat === null) throw new Refusal("no-seat", why.onlyWatching());
    if (intention.type === "call-off") return this.#callOff();
    const table = this.#table;
    if (table?.header.id !== intention.match) throw movedOn();
    if (this.#changesInMatch >= this.#mostChanges && prolongs(intention, table.position()))
      throw new Refusal("too-many", why.tooManyMoves({ limit: this.#mostChanges }));

    const { wishes } = this.#lobby;
    switch (intention.type) {
      case "move":
        if (intention.move.type === "bet") throw new Refusal("bad-move", "Online, a bet is asked for.");
        return { move: table.decide({ ...intention.move, seat }, intention.n) };
      case "bet":
        return this.#wish(askForBet(wishes, betOf(table), seat, intention.amount));
      case "leave":
        betOf(table);
        return this.#wish({ leaving: wishes.leaving.with(seat, intention.isLeaving) });
      case "again":
        return this.#again(table, seat, presence);
      case "recast":
        return this.#recast(table, seat, intention.character);
      case "reopen":
        return this.#reopen(overdueFor(seat, presence));
      case "finish":
        overdueFor(seat, presence);
        return this.#isOver ? null : this.#wish({ finishing: seat });
    }
  }

  /**
   * What the table does by itself before anybody may move. It follows from the stored
   * state alone, so any server can carry it out, also after a crash.
   */
  duty(): Change | null {
    const { wishes, formerHolder } = this.#lobby;
    const table = this.#table;
    if (formerHolder && this.#isOver) return { lobby: seating(this.#lobby, formerHolder) };
    const leaver = wishes.finishing ?? seatsOf(wishes.leaving).find((seat) => wishes.leaving[seat]) ?? null;
    if (!table || (leaver === null && !wishes.nextBet && !wishes.offer)) return null;

    const position = table.position();
    const bet = openBet(position);
    if (bet) {
      if (leaver !== null) return { move: table.decide({ type: "quit", seat: leaver }) };
      if (wishes.offer && wishes.offer.amount > bet.limit) return this.#wish({ offer: null });
      if (!wishes.nextBet) return null;
      const move = table.decide({ type: "bet", seat: wishes.nextBet.seat, amount: standingBet(wishes, bet) });
      return { ...this.#wish({ nextBet: null }), move };
    }
    const move = wishes.finishing === null ? null : nextMove(position);
    return move && { move: table.decide(move) };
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

  #join(holder: string, guest: Entrant): Change {
    if (this.#lobby.isCalledOff) throw new Refusal("no-table", why.calledOff());
    if (this.openSeat === null) throw new Refusal("no-seat", why.seatTaken());
    const { guests: _, ...lobby } = seating(this.#lobby, holder);
    // A seat that was opened again goes on under its old name.
    if (this.#table) return { lobby };
    const entrants = entrantsWith(this.#lobby, guest);
    if (lobby.holders.includes(null)) return { lobby: { ...lobby, guests: entrants.slice(1) } };
    return { lobby, header: newHeader(planOf(lobby.invitation, entrants)) };
  }

  #callOff(): Change | null {
    if (this.#table) throw new Refusal("stale", why.justJoined());
    return this.#lobby.isCalledOff ? null : { lobby: { ...this.#lobby, isCalledOff: true } };
  }

  #recast({ header }: Table, seat: Seat, character: string): Change | null {
    const { players } = withCharacters(header, this.#lobby.characters).setup;
    if (players[seat]?.character === character) return null;
    return { lobby: { ...this.#lobby, characters: charactersAfter(players, seat, character) } };
  }

  #reopen(seat: Seat): Change | null {
    // The seat is how its player comes back for the result.
    if (this.#isOver) throw matchOver();
    const { holders, wishes } = this.#lobby;
    // One seat is open at a time, so that a link leads to one place.
    if (holders.includes(null)) return null;
    const opened = { holders: holders.with(seat, null), formerHolder: holders[seat] as string };
    return { lobby: { ...this.#lobby, ...opened, wishes: { ...wishes, offer: null, again: null } } };
  }

  #again(table: Table, seat: Seat, presence: Presence): Change | null {
    if (!this.#isOver) throw new Refusal("bad-move", why.gameMustEnd());
    const { characters, ...lobby } = this.#lobby;
    const willing = [...new Set([...this.#wantAgain(presence), seat])];
    if (willing.length < lobby.holders.length) return this.#wish(asWishes(willing));
    const plan = nextPlan(withCharacters(table.header, characters));
    return { lobby: { ...lobby, wishes: noWishes(willing.length) }, header: newHeader(plan) };
  }

  /** A wish for a rematch counts only while its player is there. */
  #wantAgain({ present }: Presence): Seat[] {
    const { again, alsoAgain = [] } = this.#lobby.wishes;
    return again === null ? [] : [again, ...alsoAgain].filter((seat) => present[seat]);
  }

  #wish(change: Partial<Wishes>): Change | null {
    const wishes = { ...this.#lobby.wishes, ...change };
    return JSON.stringify(wishes) === JSON.stringify(this.#lobby.wishes)
      ? null
      : { lobby: { ...this.#lobby, wishes } };
  }
}

function asWishes([again, ...others]: Seat[]): Pick<Wishes, "again" | "alsoAgain"> {
  return { again: again ?? null, alsoAgain: others.length > 0 ? others : undefined };
}

/** The bet of a match that is between two games. */
function openBet(position: Position): Bet | undefined {
  return position.view.allowed.includes("bet") ? standingOf(position).bet : undefined;
}

/** Refuses unless the table has a match for money that goes on. */
function betOf(table: Table): Bet {
  const position = table.position();
  const { bet } = standingOf(position);
  if (!bet) throw new Refusal("bad-move", "A race has one game, and no bets.");
  if (position.view.phase === "over") throw matchOver();
  return bet;
}

function prolongs(intention: Intention, position: Position): boolean {
  if (intention.type === "leave") return !intention.isLeaving;
  if (intention.type === "move") return intention.move.type !== "quit" && openBet(position) !== undefined;
  return intention.type === "bet" || intention.type === "recast";
}

/** The first of the others who has kept a seat waiting too long. Refuses if there is none. */
function overdueFor(seat: Seat, { overdue }: Presence): Seat {
  const late = overdue.findIndex((isOverdue, of) => isOverdue && of !== seat);
  if (late < 0) throw new Refusal("too-soon", why.stillHasTime());
  return late;
}
