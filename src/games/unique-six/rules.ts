import { type Chance, checkChance, secureChance } from "../../core/chance.ts";
import { checkChoice, checkSetup, checkThrow, checkTurn, seatsOf } from "../../core/checks.ts";
import { defaultName, readNames } from "../../core/names.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Face, Game, Mode, Move, MoveRecord, Seat } from "../../core/words.ts";
import { isQuittingFree, MODES, other, sum } from "../../core/words.ts";
import { Player } from "./player.ts";

export interface UniqueSixSetup {
  /** One player, or two for a race. Default: one. */
  players?: readonly { name?: string }[];
  /** Who rolls first. Default: seat 0. */
  starts?: Seat;
  mode?: Mode;
}

export interface UniqueSixView {
  game: "unique-six";
  phase: "throwing" | "over";
  /** The kinds of move that may come next. */
  allowed: Move["type"][];
  players: { name: string; faces: Face[]; rolls: number }[];
  turn: Seat;
  /** The latest roll, and whether it added a face. */
  last: { seat: Seat; face: Face; isNew: boolean } | null;
  totalRolls: number;
  winner: Seat | null;
  quitter: Seat | null;
}

export interface UniqueSixReport {
  players: { name: string; rolls: number }[];
  winner: Seat | null;
  totalRolls: number;
}

/** Unique Six, alone or as a race: the first to roll every face wins. */
export class UniqueSix implements Game<UniqueSixView, UniqueSixReport> {
  readonly #chance: Chance;
  readonly #mode: Mode;
  readonly #seated: { name: string; player: Player }[];
  readonly #seats: Seat[];
  #turn: Seat;
  #last: UniqueSixView["last"] = null;
  #winner: Seat | null = null;
  #quitter: Seat | null = null;

  constructor(setup?: UniqueSixSetup, chance?: Chance);
  /** @internal A panel seats its own new players, made with the same chance. */
  constructor(setup: UniqueSixSetup, chance: Chance, players?: readonly Player[]);
  constructor(setup: UniqueSixSetup = {}, chance: Chance = secureChance(), players: readonly Player[] = []) {
    checkSetup(setup);
    const { players: entrants = [{}], starts = 0, mode = "shared" } = setup;
    this.#seats = seatsOf(entrants, [1, 2]);
    const names = readNames(this.#seats.map((seat) => entrants[seat]?.name ?? defaultName(seat)));
    this.#seated = names.map((name, seat) => ({ name, player: players[seat] ?? new Player(chance) }));
    this.#turn = checkChoice(starts, this.#seats, "The seat that starts");
    this.#mode = checkChoice(mode, MODES, "The mode");
    this.#chance = checkChance(chance);
  }

  decide(move: Move): MoveRecord {
    this.#check(move);
    const { seat } = move;
    if (move.type === "quit") return { type: "quit", seat };
    const { die } = this.#at(seat).player;
    return { type: "throw", seat, faces: [this.#chance.preview(() => die.roll())] };
  }

  apply(record: MoveRecord): void {
    this.#check(record);
    if (record.type === "throw") {
      checkThrow(record.faces, 1);
      this.#chance.confirm(record);
      this.#roll(record.seat, record.faces[0] as Face);
    } else {
      this.#quit(record.seat);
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

  get #isRace(): boolean {
    return this.#seats.length === 2;
  }

  #at(seat: Seat): { name: string; player: Player } {
    return this.#seated[seat] as { name: string; player: Player };
  }

  #check(move: Move): void {
    checkChoice(move?.type, ["throw", "quit"], "A move in Unique Six", "bad-move");
    checkChoice(move.seat, this.#seats, "The seat", "bad-move");
    if (this.#over) throw new Refusal("over", "This game is over.");
    if (move.type === "throw") checkTurn(move.seat, this.#turn, this.#at(this.#turn).name);
  }

  #roll(seat: Seat, face: Face): void {
    const { player } = this.#at(seat);
    this.#last = { seat, face, isNew: player.keep(face) };
    if (player.done) this.#winner = seat;
    else if (this.#isRace) this.#turn = other(seat);
  }

  #quit(seat: Seat): void {
    this.#quitter = seat;
    if (this.#isRace && !isQuittingFree(this.#mode)) this.#winner = other(seat);
  }
}
