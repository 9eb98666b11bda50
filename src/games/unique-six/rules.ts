import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import {
  checkChoice,
  checkHouseRules,
  checkMode,
  checkSeat,
  checkSetup,
  checkThrow,
  checkTurn,
  namesOf,
} from "../../core/checks.ts";
import type { Game } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Face, isQuittingFree, type Mode, type Seat, seatsOf, sum } from "../../core/types.ts";
import * as why from "../../i18n/compiled/unique-six-refusals.ts";
import { Player } from "./player.ts";
import type {
  UniqueSixMove,
  UniqueSixRecord,
  UniqueSixReport,
  UniqueSixSetup,
  UniqueSixView,
} from "./types.ts";
import { inOrderFrom, RACE_RULES, SEAT_COUNTS } from "./types.ts";

/** Unique Six, alone or as a race: the first to roll every face wins. */
export class UniqueSix implements Game<UniqueSixView> {
  /** @internal How many may play. The library has a subclass for each range. */
  static readonly seats: readonly number[] = SEAT_COUNTS;

  readonly #pressOn: boolean;
  readonly #chance: Chance;
  readonly #mode: Mode;
  readonly #seated: { name: string; player: Player }[];
  readonly #seats: Seat[];
  readonly #out: Seat[] = [];
  #turn: Seat;
  #last: UniqueSixView["last"] = null;
  /** Under press on, the faces that this turn has won, and that a repeat would lose. */
  #atRisk: Face[] = [];
  #winner: Seat | null = null;
  #quitter: Seat | null = null;

  /** `players` is for a caller that creates its own `Player`s. They must be new, and have the same chance. */
  constructor(setup: UniqueSixSetup = {}, chance: Chance = secureChance(), players: readonly Player[] = []) {
    checkSetup(setup);
    const { seats } = new.target;
    const { players: entrants = new Array(seats[0]).fill({}), starts = 0, mode = "shared" } = setup;
    const names = namesOf(entrants, seats);
    this.#pressOn = checkHouseRules(setup.houseRules, RACE_RULES).includes("press-on");
    if (this.#pressOn && names.length === 1) throw new Refusal("bad-setup", why.needsRace());
    this.#seats = seatsOf(names);
    this.#seated = names.map((name, seat) => ({ name, player: players[seat] ?? new Player(chance) }));
    this.#turn = checkChoice(starts, this.#seats, why.badStart);
    this.#mode = checkMode(mode);
    this.#chance = checkChance(chance);
  }

  decide(move: UniqueSixMove): UniqueSixRecord {
    this.#check(move);
    const { type, seat } = move;
    if (type !== "throw") return { type, seat };
    return { type, seat, faces: [this.#chance.preview(() => this.#at(seat).player.die.roll())] };
  }

  apply(record: UniqueSixRecord): void {
    this.#check(record);
    switch (record.type) {
      case "throw":
        this.#roll(record.seat, record.faces);
        break;
      case "stop":
        this.#endTurn();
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
      allowed: this.#over ? [] : this.#atRisk.length > 0 ? ["throw", "stop", "quit"] : ["throw", "quit"],
      players,
      turn: this.#turn,
      last: this.#last && { ...this.#last, ...(this.#last.lost && { lost: [...this.#last.lost] }) },
      totalRolls: sum(players.map(({ rolls }) => rolls)),
      winner: this.#winner,
      quitter: this.#quitter,
      ...(this.#out.length > 0 && { out: [...this.#out] }),
      ...(this.#pressOn && {
        houseRules: ["press-on"],
        atRisk: this.#winner === null ? [...this.#atRisk] : [],
      }),
    };
  }

  report(): UniqueSixReport {
    const { players, winner, totalRolls } = this.view();
    return { players: players.map(({ name, rolls }) => ({ name, rolls })), winner, totalRolls };
  }

  #check(move: UniqueSixMove): void {
    const kinds = this.#pressOn ? ["throw", "stop", "quit"] : ["throw", "quit"];
    checkChoice(move?.type, kinds, why.badUniqueSixMove, "bad-move");
    const { type, seat } = move;
    checkSeat(seat, this.#seats);
    if (this.#over) throw new Refusal("over", why.gameOver());
    if (this.#out.includes(seat)) throw new Refusal("over", why.droppedOut({ name: this.#at(seat).name }));
    if (type !== "quit") checkTurn(seat, this.#turn, this.#at(this.#turn).name);
    if (type === "stop" && this.#atRisk.length === 0) throw new Refusal("bad-move", why.nothingToKeep());
  }

  /** The sixth face wins at once. Under press on, a new face keeps the turn, and a repeat loses what it had won. */
  #roll(seat: Seat, faces: Face[]): void {
    checkThrow(faces, 1);
    this.#chance.confirm({ faces });
    const face = faces[0] as Face;
    const { player } = this.#at(seat);
    this.#last = { seat, face, isNew: player.keep(face) };
    if (player.done) this.#winner = seat;
    else if (this.#pressOn && this.#last.isNew) this.#atRisk = [...this.#atRisk, face].sort();
    else {
      if (this.#atRisk.length > 0) this.#last.lost = this.#atRisk;
      player.lose(this.#atRisk);
      this.#endTurn();
    }
  }

  /** Online, a player drops out while two or more go on. Otherwise quitting ends the game. */
  #quit(seat: Seat): void {
    const rest = inOrderFrom(this.#turn, this.#seats.length, [...this.#out, seat]);
    if (this.#mode === "online" && rest.length > 1) {
      this.#out.push(seat);
      if (seat === this.#turn) this.#endTurn();
      return;
    }
    this.#quitter = seat;
    // Of the others, the one with the most faces wins, or among equals the next to roll.
    const facesAt = (of: Seat): number => this.#at(of).player.faces.length;
    if (!isQuittingFree(this.#mode)) this.#winner = rest.sort((a, b) => facesAt(b) - facesAt(a))[0] ?? null;
  }

  #endTurn(): void {
    this.#atRisk = [];
    do this.#turn = (this.#turn + 1) % this.#seats.length;
    while (this.#out.includes(this.#turn));
  }

  get #over(): boolean {
    return this.#winner !== null || this.#quitter !== null;
  }

  #at(seat: Seat): { name: string; player: Player } {
    return this.#seated[seat] as { name: string; player: Player };
  }
}
