import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import {
  checkChoice,
  checkMode,
  checkSeat,
  checkSetup,
  checkThrow,
  checkTurn,
  namesOf,
} from "../../core/checks.ts";
import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Face, isQuittingFree, type Mode, type Seat, seatsOf, sum } from "../../core/words.ts";
import * as why from "../../messages/compiled/unique-six-refusals.ts";
import { Player } from "./player.ts";
import type {
  UniqueSixMove,
  UniqueSixRecord,
  UniqueSixReport,
  UniqueSixSetup,
  UniqueSixView,
} from "./words.ts";
import { SEAT_COUNTS } from "./words.ts";

/** Unique Six, alone or as a race: the first to roll every face wins. */
export class UniqueSix implements Game<UniqueSixView> {
  readonly #chance: Chance;
  readonly #mode: Mode;
  readonly #seated: { name: string; player: Player }[];
  readonly #seats: Seat[];
  #turn: Seat;
  #last: UniqueSixView["last"] = null;
  #winner: Seat | null = null;
  #quitter: Seat | null = null;

  /** A panel seats its own new `players`, made with the same chance. */
  constructor(setup: UniqueSixSetup = {}, chance: Chance = secureChance(), players: readonly Player[] = []) {
    checkSetup(setup);
    const { players: entrants = [{}], starts = 0, mode = "shared" } = setup;
    const names = namesOf(entrants, SEAT_COUNTS);
    this.#seats = seatsOf(names);
    this.#seated = names.map((name, seat) => ({ name, player: players[seat] ?? new Player(chance) }));
    this.#turn = checkChoice(starts, this.#seats, why.badStart);
    this.#mode = checkMode(mode);
    this.#chance = checkChance(chance);
  }

  decide(move: UniqueSixMove): UniqueSixRecord {
    this.#check(move);
    const { seat } = move;
    switch (move.type) {
      case "throw":
        return { type: "throw", seat, faces: [this.#chance.preview(() => this.#at(seat).player.die.roll())] };
      case "quit":
        return { type: "quit", seat };
    }
  }

  apply(record: UniqueSixRecord): void {
    this.#check(record);
    switch (record.type) {
      case "throw":
        this.#roll(record.seat, record.faces);
        break;
      case "quit":
        this.#quit(record.seat);
        break;
      default:
        record satisfies never;
    }
  }

  view(): UniqueSixView {
    const players = this.#seated.map(({ name, player }) => ({
      name,
      faces: player.faces,
      rolls: player.rolls,
    }));
    return {
      game: "unique-six",
      phase: this.#over ? "over" : "throwing",
      allowed: this.#over ? [] : ["throw", "quit"],
      players,
      turn: this.#turn,
      last: this.#last && { ...this.#last },
      totalRolls: sum(players.map(({ rolls }) => rolls)),
      winner: this.#winner,
      quitter: this.#quitter,
    };
  }

  report(): UniqueSixReport {
    const { players, winner, totalRolls } = this.view();
    return { players: players.map(({ name, rolls }) => ({ name, rolls })), winner, totalRolls };
  }

  get #over(): boolean {
    return this.#winner !== null || this.#quitter !== null;
  }

  #after(seat: Seat): Seat {
    return (seat + 1) % this.#seats.length;
  }

  #at(seat: Seat): { name: string; player: Player } {
    return this.#seated[seat] as { name: string; player: Player };
  }

  #check(move: UniqueSixMove): void {
    checkChoice(move?.type, ["throw", "quit"], why.badUniqueSixMove, "bad-move");
    checkSeat(move.seat, this.#seats);
    if (this.#over) throw new Refusal("over", why.gameOver());
    if (move.type === "throw") checkTurn(move.seat, this.#turn, this.#at(this.#turn).name);
  }

  #roll(seat: Seat, faces: Face[]): void {
    checkThrow(faces, 1);
    this.#chance.confirm({ faces });
    const face = faces[0] as Face;
    const { player } = this.#at(seat);
    this.#last = { seat, face, isNew: player.keep(face) };
    if (player.done) this.#winner = seat;
    else this.#turn = this.#after(seat);
  }

  #quit(seat: Seat): void {
    this.#quitter = seat;
    if (this.#seats.length > 1 && !isQuittingFree(this.#mode)) this.#winner = this.#after(seat);
  }
}
