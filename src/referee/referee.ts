import { secureChance } from "../core/chance.ts";
import { Refusal } from "../core/refusal.ts";
import { count } from "../core/text.ts";
import { type MoveRecord, other, perSeat, SEATS, type Seat } from "../core/words.ts";
import { matchOver } from "../games/dice-roller/rules.ts";
import { nextPlan } from "../table/plans.ts";
import { type Entrant, type Header, type Numbered, newHeader } from "../table/save.ts";
import { gameOf, movedOn, nextMove, Table, type View } from "../table/table.ts";
import { charactersAfter, withCharacters } from "./characters.ts";
import { askForBet, bidderOf, type Lobby, NO_WISHES, planOf, standingBet } from "./lobby.ts";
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

  /** Null until the guest has joined. */
  get table(): Table | null {
    return this.#table;
  }

  /** The seat that anybody with the link may take. */
  get openSeat(): Seat | null {
    const seat = this.seatOf(null);
    return seat === null || this.#lobby.isCalledOff || this.#table?.view().phase === "over" ? null : seat;
  }

  /** The seat whose throw is waited for. Between games, a player who has asked for more waits for the answer. */
  get awaited(): Seat | null {
    const view = this.#table?.view();
    if (!view?.allowed.includes("throw")) return null;
    return view.phase === "betting" && this.#lobby.wishes.offer?.seat === view.turn ? null : view.turn;
  }

  /** The seat of a key's fingerprint. With null, a seat that nobody holds. */
  seatOf(holder: string | null): Seat | null {
    return SEATS.find((seat) => this.#lobby.holders[seat] === holder) ?? null;
  }

  /** What every visitor may know. */
  status(presence: Presence): Omit<Status, "seat"> {
    const { invitation, wishes, characters, isCalledOff } = this.#lobby;
    const again = this.#wantsAgain(presence);
    return { ...wishes, ...presence, again, invitation, characters, isCalledOff, openSeat: this.openSeat };
  }

  /**
   * Whether a change that is about to be applied gives the awaited player their full time again.
   * Haggling does, but in mid-game only the other player's: nobody can put off a loss by it.
   */
  isProgress({ move, lobby }: Change): boolean {
    if (move) return move.type !== "bet";
    if (!lobby) return false;
    if (this.#table?.view().phase === "betting")
      return JSON.stringify(lobby.wishes) !== JSON.stringify(this.#lobby.wishes);
    const bidder = bidderOf(this.#lobby.wishes, lobby.wishes);
    return bidder !== null && bidder !== this.awaited;
  }

  /** Gives null where things are already as the player wants them. */
  decide(intention: Intention, holder: string, presence: Presence): Change | null {
    const seat = this.seatOf(holder);
    if (intention.type === "join") return seat === null ? this.#join(holder, intention.guest) : null;
    if (seat === null) throw new Refusal("no-seat", "You are watching this table, and cannot move.");
    if (intention.type === "call-off") return this.#callOff();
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
        return this.#again(table, seat, presence);
      case "recast":
        return this.#recast(table, seat, intention.character);
      case "reopen":
        checkOverdue(presence, other(seat));
        // The seat is how its player comes back for the result.
        if (table.view().phase === "over") throw matchOver();
        return this.#reopen(other(seat));
      case "finish":
        checkOverdue(presence, other(seat));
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
    const { wishes, formerHolder } = this.#lobby;
    const table = this.#table;
    if (formerHolder && table?.view().phase === "over") return { lobby: this.#seating(formerHolder) };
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
    if (this.#lobby.isCalledOff) throw new Refusal("no-table", "The host has called this table off.");
    if (this.openSeat === null)
      throw new Refusal("no-seat", "Somebody else took the seat first. You can watch.");
    const lobby = this.#seating(holder);
    // A seat that was opened again goes on under its old name.
    return this.#table ? { lobby } : { lobby, header: newHeader(planOf(lobby.invitation, guest)) };
  }

  /** The lobby with its empty seat taken. */
  #seating(holder: string): Lobby {
    const { formerHolder: _, ...lobby } = this.#lobby;
    return { ...lobby, holders: perSeat((seat) => lobby.holders[seat] ?? holder) };
  }

  #callOff(): Change | null {
    if (this.#table) throw new Refusal("stale", "Your friend has just joined.");
    return this.#lobby.isCalledOff ? null : { lobby: { ...this.#lobby, isCalledOff: true } };
  }

  #recast({ header }: Table, seat: Seat, character: string): Change | null {
    const { players } = withCharacters(header, this.#lobby.characters).setup;
    if (players[seat]?.character === character) return null;
    return { lobby: { ...this.#lobby, characters: charactersAfter(players, seat, character) } };
  }

  #reopen(seat: Seat): Change | null {
    const formerHolder = this.#lobby.holders[seat];
    if (formerHolder === null) return null;
    const holders = perSeat((of) => (of === seat ? null : this.#lobby.holders[of]));
    const wishes = { ...this.#lobby.wishes, offer: null, again: null };
    return { lobby: { ...this.#lobby, holders, formerHolder, wishes } };
  }

  #again(table: Table, seat: Seat, presence: Presence): Change | null {
    if (table.view().phase !== "over") throw new Refusal("bad-move", "The game under way must end first.");
    if (this.#wantsAgain(presence) !== other(seat)) return this.#wish({ again: seat });
    const { characters, ...lobby } = this.#lobby;
    const plan = nextPlan(withCharacters(table.header, characters));
    return { lobby: { ...lobby, wishes: NO_WISHES }, header: newHeader(plan) };
  }

  /** A wish for a rematch counts only while its player is there. */
  #wantsAgain({ present }: Presence): Seat | null {
    const { again } = this.#lobby.wishes;
    return again !== null && present[again] ? again : null;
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
  if (intention.type === "throw") return phase === "betting";
  return intention.type === "bet" || intention.type === "recast";
}

function checkOverdue({ overdue }: Presence, seat: Seat): void {
  if (!overdue[seat]) throw new Refusal("too-soon", "The other player still has time.");
}
