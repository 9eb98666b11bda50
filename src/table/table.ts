/** A game together with its numbered log of moves. */
import { type Chance, secureChance } from "../core/chance.ts";
import {
  type Definition,
  formOf,
  type Game,
  type Plan,
  type Position,
  type Setup,
  type View,
} from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { chanceOf } from "../core/seeded.ts";
import type { Move, MoveRecord } from "../core/types.ts";
import { definitionOf } from "../games/index.ts";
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

/** Refuses a move whose player had not yet seen the latest one. */
export function movedOn(): Refusal {
  return new Refusal("stale", why.movedOn());
}

/** A table for any game in the list, before its first move. */
export function openTable(header: Header, chance: Chance = chanceOf(header.setup)): Table {
  return new Table(definitionOf(header.game), header, chance);
}

/** The route that shows a plan's table. A browser keeps one table for each. */
export function slotOf({ game, setup }: Plan): string {
  return formOf(definitionOf(game), setup.players.length).path;
}
