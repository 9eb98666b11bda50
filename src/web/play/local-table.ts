import { type Chance, secureChance } from "../../rules/chance.ts";
import type { Player } from "../../rules/player.ts";
import type { Move } from "../../rules/words.ts";
import { type Header, newHeader, type Plan } from "../../table/save.ts";
import { gameOf, Table } from "../../table/table.ts";
import { keeper, type Slot } from "../storage/keeper.ts";
import { Watched } from "../watched.ts";
import { type Step, stepOf } from "./table-link.ts";

/** Makes the players that a panel seats at each new table. */
export type Seating = (chance: Chance) => Player[];

/** The table of one slot, played on this device. Each move is kept before it shows. */
export class LocalTable {
  /** Null while the slot has no table. */
  readonly latest = new Watched<Step | null>(null);
  readonly #slot: Slot;
  readonly #seating: Seating | undefined;
  #table: Table | null = null;
  #lastJob: Promise<unknown> = Promise.resolve();

  constructor(slot: Slot, seating?: Seating) {
    this.#slot = slot;
    this.#seating = seating;
  }

  open(): Promise<void> {
    return this.#inTurn(async () => {
      const save = await keeper.current(this.#slot);
      if (!save) return;
      const { moves, ...header } = save;
      const table = await this.#seat(header);
      for (const record of moves) table.apply(record);
      this.#show(table);
    });
  }

  /** Opens a new table in this slot, or with null leaves the slot empty. */
  start(plan: Plan | null): Promise<void> {
    return this.#inTurn(async () => {
      const table = plan && (await this.#seat(newHeader(plan)));
      await keeper.begin(this.#slot, table?.header ?? null);
      this.#show(table);
    });
  }

  play(move: Move, n?: number): Promise<void> {
    return this.#inTurn(async () => {
      const table = this.#table;
      if (!table) return;
      const record = table.decide(move, n);
      await keeper.append(this.#slot, record);
      table.apply(record);
      this.latest.set(stepOf(table, record));
    });
  }

  async #seat(header: Header): Promise<Table> {
    // Most games have no seed, and need not wait for its hash function.
    const isSeeded = header.setup.seed !== undefined;
    const chance = isSeeded ? (await import("../../table/replay.ts")).chanceOf(header) : secureChance();
    return new Table(header, gameOf(header, chance, this.#seating?.(chance)));
  }

  #show(table: Table | null): void {
    this.#table = table;
    this.latest.set(table && stepOf(table));
  }

  /** Storage answers late, so one job ends before the next begins. */
  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#lastJob.then(job);
    this.#lastJob = done.catch(() => {});
    return done;
  }
}
