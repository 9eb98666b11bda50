import { secureChance } from "../../rules/chance.ts";
import { matchOver } from "../../rules/dice-roller.ts";
import { Refusal } from "../../rules/refusal.ts";
import { count } from "../../rules/text.ts";
import { type MoveRecord, other, type Pair, perSeat, SEATS, type Seat } from "../../rules/words.ts";
import { nextPlan } from "../plans.ts";
import { type Entrant, type Header, type Numbered, newHeader } from "../save.ts";
import { gameOf, movedOn, nextMove, Table, type View } from "../table.ts";
import { askForBet, type Lobby, NO_WISHES, planOf, standingBet } from "./lobby.ts";
import type { Intention, Wishes } from "./protocol.ts";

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

  /** Null until the guest has joined. */
  get table(): Table | null {
    return this.#table;
  }

  /** The seat of a key's fingerprint. With null, the seat that is open. */
  seatOf(holder: string | null): Seat | null {
    return SEATS.find((seat) => this.#lobby.holders[seat] === holder) ?? null;
  }

  /** Gives null where things are already as the player wants them. */
  decide(intention: Intention, holder: string, overdue: Pair<boolean>): Change | null {
    const seat = this.seatOf(holder);
    if (intention.type === "join") return seat === null ? this.#join(holder, intention.guest) : null;
    if (seat === null) throw new Refusal("no-seat", "You are watching this table, and cannot move.");
    const table = this.#table;
    if (table?.header.id !== intention.match) throw movedOn();
    if (this.#changesInMatch >= this.#mostChanges && prolongs(intention, table.view())) {
      const limit = `This match has reached the server's limit of ${count(this.#mostChanges, "move")}.`;
      throw new Refusal("too-many", `${limit} Quit between games, and play a rematch.`);
    }

    switch (intention.type) {
      case "throw":
      case "flip":
      case "quit":
        return { move: table.decide({ type: intention.type, seat }, intention.n) };
      case "again":
        return this.#again(table, seat);
      case "reopen":
        checkOverdue(overdue, other(seat));
        // The seat is how its player comes back for the result.
        if (table.view().phase === "over") throw matchOver();
        return this.#reopen(other(seat));
      case "finish":
        checkOverdue(overdue, other(seat));
        return table.view().phase === "over" ? null : this.#wish({ finishing: seat });
    }

    const view = table.view();
    if (view.game !== "dice-roller") throw new Refusal("bad-move", "A race has one game, and no bets.");
    if (view.phase === "over") throw matchOver();
    const { wishes } = this.#lobby;
    if (intention.type === "bet") return this.#wish(askForBet(wishes, view, seat, intention.amount));
    return this.#wish({ leaving: perSeat((of) => (of === seat ? intention.isLeaving : wishes.leaving[of])) });
  }

  /**
   * What the table does by itself before anybody may move. It follows from the stored
   * state alone, so any server can carry it out, also after a crash.
   */
  duty(): Change | null {
    const { wishes } = this.#lobby;
    const table = this.#table;
    const leaver = wishes.finishing ?? SEATS.find((seat) => wishes.leaving[seat]) ?? null;
    if (!table || (leaver === null && !wishes.nextBet && !wishes.offer)) return null;

    const view = table.view();
    if (view.game === "dice-roller" && view.phase === "betting") {
      if (leaver !== null) return { move: table.decide({ type: "quit", seat: leaver }) };
      if (wishes.offer && wishes.offer.amount > view.betLimit) return this.#wish({ offer: null });
      if (!wishes.nextBet) return null;
      const bet = { type: "bet", seat: wishes.nextBet.seat, amount: standingBet(wishes, view) } as const;
      return { ...this.#wish({ nextBet: null }), move: table.decide(bet) };
    }
    const move = wishes.finishing === null ? null : nextMove(view);
    return move && { move: table.decide(move) };
  }

  apply({ lobby, header, move }: Change): void {
    this.#changesInMatch = header ? 0 : this.#changesInMatch + 1;
    if (header) this.#table = new Table(header, gameOf(header, secureChance()));
    // A list that grew face by face has room to spare, which would double the memory that a log takes.
    if (move) this.#table?.apply(move.type === "throw" ? { ...move, faces: move.faces.slice() } : move);
    if (lobby) this.#lobby = lobby;
  }

  #join(holder: string, guest: Entrant): Change {
    const open = this.seatOf(null);
    if (open === null) throw new Refusal("no-seat", "Somebody else took the seat first. You can watch.");
    const lobby = { ...this.#lobby, holders: this.#holdersWith(open, holder) };
    // A seat that was opened again goes on under its old name.
    return this.#table ? { lobby } : { lobby, header: newHeader(planOf(lobby.invitation, guest)) };
  }

  #reopen(seat: Seat): Change | null {
    if (this.#lobby.holders[seat] === null) return null;
    const wishes = { ...this.#lobby.wishes, offer: null, again: null };
    return { lobby: { ...this.#lobby, holders: this.#holdersWith(seat, null), wishes } };
  }

  #again(table: Table, seat: Seat): Change | null {
    if (table.view().phase !== "over") throw new Refusal("bad-move", "The game under way must end first.");
    if (this.#lobby.wishes.again !== other(seat)) return this.#wish({ again: seat });
    return { lobby: { ...this.#lobby, wishes: NO_WISHES }, header: newHeader(nextPlan(table.header)) };
  }

  #holdersWith(seat: Seat, holder: string | null): Pair<string | null> {
    return perSeat((of) => (of === seat ? holder : this.#lobby.holders[of]));
  }

  #wish(change: Partial<Wishes>): Change | null {
    const wishes = { ...this.#lobby.wishes, ...change };
    return JSON.stringify(wishes) === JSON.stringify(this.#lobby.wishes)
      ? null
      : { lobby: { ...this.#lobby, wishes } };
  }
}

function prolongs(intention: Intention, { phase }: View): boolean {
  if (intention.type === "leave") return !intention.isLeaving;
  return intention.type === "bet" || (intention.type === "throw" && phase === "betting");
}

function checkOverdue(overdue: Pair<boolean>, seat: Seat): void {
  if (!overdue[seat]) throw new Refusal("too-soon", "The other player still has time.");
}
