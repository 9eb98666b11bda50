import { type Chance, secureChance } from "../core/chance.ts";
import type { Definition, Game, Position, Setup, View } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import type { Move, MoveRecord } from "../core/types.ts";
import * as why from "../i18n/compiled/refusals.ts";
import type { Header, Numbered, Save } from "./save.ts";

/** One match or race, with its log of moves. `openTable` finds the definition and the chance for a header. */
export class Table<V extends View = View> {
  readonly definition: Definition<Setup, V>;
  header: Header;
  readonly #game: Game<V>;
  readonly #moves: Numbered<MoveRecord>[] = [];

  constructor(definition: Definition<Setup, V>, header: Header, chance: Chance = secureChance()) {
    this.definition = definition;
    this.header = header;
    this.#game = definition.create(header.setup, chance);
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
    const due = this.#moves.length;
    if (record.n !== due) throw new Refusal("stale", why.misnumbered({ given: record.n, due }));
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

  position(): Position<V> {
    return { definition: this.definition, view: this.view() };
  }

  report(): object {
    return this.#game.report();
  }

  save(): Save {
    return { ...this.header, moves: [...this.#moves] };
  }
}

/** The answer to a move that was made on an out-of-date picture of the table. */
export function movedOn(): Refusal {
  return new Refusal("stale", why.movedOn());
}
