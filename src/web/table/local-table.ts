import type { Definition, Plan } from "../../core/game.ts";
import { queue } from "../../core/queue.ts";
import { Refusal } from "../../core/refusal.ts";
import { chanceOf } from "../../core/seeded.ts";
import type { Move } from "../../core/types.ts";
import { type Header, isSameCast, newHeader, type Save, startsWith } from "../../table/save.ts";
import { movedOn, Table } from "../../table/table.ts";
import { Watched } from "../platform/watched.ts";
import type { Slot } from "../storage/database.ts";
import { appendMove, beginGame, currentGame, recastGame } from "../storage/slots.ts";
import { type Step, stepOf } from "./table-link.ts";

const MINUTE_MS = 60_000;

/** Storage answers late, so one job ends before the next begins, even when the screen has changed. */
const inTurn = queue();

/** The table of one slot, played on this device. Each move is kept before it shows. */
export class LocalTable {
  /** Null while the slot has no table. */
  readonly latest = new Watched<Step | null>(null);
  readonly #slot: Slot;
  readonly #definition: Definition;
  #table: Table | null = null;

  constructor(definition: Definition, slot: Slot) {
    this.#slot = slot;
    this.#definition = definition;
  }

  /** The game so far, or nothing while the slot has no table. */
  save(): Save | undefined {
    return this.#table?.save();
  }

  /** Opens the slot's game, or follows what another tab did with it. */
  catchUp(): Promise<void> {
    return inTurn(() => this.#catchUp());
  }

  /**
   * Opens a new table in this slot, or with null leaves the slot empty.
   * A table that `isUnasked`, such as a first solo game, shows before it is stored: a reload would lose nothing.
   */
  start(plan: Plan | null, isUnasked?: boolean): Promise<void> {
    return inTurn(async () => {
      const table = plan && this.#seat(newHeader(plan));
      if (isUnasked) this.#show(table);
      if (!(await beginGame(this.#slot, table?.header ?? null))) await this.#catchUp();
      else if (!isUnasked) this.#show(table);
    });
  }

  /** Empties the slot if its game is over. */
  clearIfOver(): Promise<void> {
    return inTurn(async () => {
      await this.#catchUp();
      if (this.latest.value?.view.phase === "over" && (await beginGame(this.#slot, null))) this.#show(null);
    });
  }

  play(move: Move, n?: number): Promise<void> {
    const table = this.#table;
    return inTurn(async () => {
      if (table && isLongEmpty(table)) await this.#dateToNow(table);
      if (!table || table !== this.#table) throw movedOn();
      const record = table.decide(move, n);
      if (!(await appendMove(this.#slot, record))) {
        await this.#catchUp();
        throw movedOn();
      }
      table.apply(record);
      this.latest.set(stepOf(table, record));
    });
  }

  /** Changes the header in mid-game, in a way that the rules do not look at. */
  amend(change: (header: Header) => Header): Promise<void> {
    const id = this.#table?.header.id;
    return inTurn(async () => {
      // Another tab's move only makes it try again.
      while (this.#table && this.#table.header.id === id) {
        const table = await this.#seat(change(this.#table.header), this.#table.moves);
        if (await recastGame(this.#slot, table.header)) return this.#show(table);
        const behind = this.latest.value;
        await this.#catchUp();
        if (this.latest.value === behind) throw movedOn();
      }
    });
  }

  async #dateToNow(table: Table): Promise<void> {
    // Another tab may have thrown, or changed the header.
    await this.#catchUp();
    if (table !== this.#table || table.moves.length > 0) return;
    const header = { ...table.header, startedAt: new Date().toISOString() };
    if (await recastGame(this.#slot, header)) table.header = header;
  }

  async #catchUp(): Promise<void> {
    const kept = await currentGame(this.#slot);
    const table = this.#table;
    if (!kept) {
      if (table) this.#show(null);
    } else if (
      table?.header.id === kept.header.id &&
      isSameCast(table.header, kept.header) &&
      startsWith(kept.moves, table.moves)
    ) {
      for (const record of kept.moves.slice(table.moves.length)) {
        table.apply(record);
        this.latest.set(stepOf(table, record));
      }
    } else {
      this.#show(this.#seat(kept.header, kept.moves));
    }
  }

  #seat(header: Header, moves: Table["moves"] = []): Table {
    const table = new Table(this.#definition, header, chanceOf(header.setup));
    for (const record of moves) table.apply(record);
    return table;
  }

  #show(table: Table | null): void {
    this.#table = table;
    this.latest.set(table && stepOf(table));
  }
}

/** A solo table opens unasked, and may stand empty for days. Its game starts with the first throw. */
function isLongEmpty({ header: { setup, startedAt }, moves }: Table): boolean {
  return setup.players.length === 1 && moves.length === 0 && Date.now() - Date.parse(startedAt) > MINUTE_MS;
}

/** A move that had to wait may find that another tab has played on. */
export function unlessOvertaken(error: unknown): false {
  if (error instanceof Refusal) return false;
  throw error;
}
