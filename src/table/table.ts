import type { Chance } from "../core/chance.ts";
import { Refusal } from "../core/refusal.ts";
import { grouped } from "../core/text.ts";
import type { Game, Move, MoveRecord } from "../core/words.ts";
import { DiceRoller, type DiceRollerReport, type DiceRollerView } from "../games/dice-roller/rules.ts";
import type { Player } from "../games/unique-six/player.ts";
import { UniqueSix, type UniqueSixReport, type UniqueSixView } from "../games/unique-six/rules.ts";
import type { Header, Numbered, Plan, Save } from "./save.ts";

export type View = DiceRollerView | UniqueSixView;
export type Report = DiceRollerReport | UniqueSixReport;

/** The game that a plan describes. `players` are a caller's own, to be seated for Unique Six. */
export function gameOf(plan: Plan, chance: Chance, players?: readonly Player[]): Game<View, Report> {
  return plan.game === "dice-roller"
    ? new DiceRoller(plan.setup, chance)
    : new UniqueSix(plan.setup, chance, players);
}

/** One match or race, with its log of moves. */
export class Table<V extends View = View, R extends Report = Report> {
  readonly header: Header;
  readonly #game: Game<V, R>;
  readonly #moves: Numbered<MoveRecord>[] = [];

  constructor(header: Header, game: Game<V, R>) {
    this.header = header;
    this.#game = game;
  }

  get moves(): readonly Numbered<MoveRecord>[] {
    return this.#moves;
  }

  /** `n` is the number of moves that the player had seen. */
  decide(move: Move, n: number = this.#moves.length): Numbered<MoveRecord> {
    if (n !== this.#moves.length) throw movedOn();
    return { n, ...this.#game.decide(move) };
  }

  apply(record: Numbered<MoveRecord>): void {
    if (record.n !== this.#moves.length) {
      const [given, due] = [record.n, this.#moves.length].map(grouped);
      throw new Refusal(
        "stale",
        `It is numbered ${given} where ${due} is due: a move is missing or doubled.`,
      );
    }
    this.#game.apply(record);
    this.#moves.push(record);
  }

  /** Decides and applies at once, where nothing has to be stored in between. */
  play(move: Move): Numbered<MoveRecord> {
    const record = this.decide(move);
    this.apply(record);
    return record;
  }

  view(): V {
    return this.#game.view();
  }

  report(): R {
    return this.#game.report();
  }

  save(): Save {
    return { ...this.header, moves: [...this.#moves] };
  }
}

/** The move that goes on with a game when nobody has anything to choose, or null at its end. */
export function nextMove({ allowed, turn }: View): Move | null {
  const type = allowed.find((kind) => kind === "throw" || kind === "flip");
  return type ? { type, seat: turn } : null;
}

/** The answer to a move that was made on an out-of-date picture of the table. */
export function movedOn(): Refusal {
  return new Refusal("stale", "The game has moved on.");
}
