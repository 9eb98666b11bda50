import { secureChance } from "../../core/chance.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import * as say from "../../i18n/compiled/table-actions.ts";
import type { Save } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import { openTable } from "../../table/table.ts";
import { route } from "../platform/route.ts";
import { Watched } from "../platform/watched.ts";
import type { Action } from "../shell/notices.tsx";
import { downloadSave } from "../shell/storage-notices.ts";
import { type Step, stepOf, type TableLink } from "./table-link.ts";

/** A table at which nobody sits: its moves come from a save that has been checked. */
export class ReplayLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly seats: readonly Seat[] = [];
  readonly start: number;
  readonly #save: Save;
  #table: Table;

  /** It opens after `start` moves. */
  constructor(save: Save, start: number) {
    this.start = start;
    this.#save = save;
    this.#table = this.#emptyTable();
    this.latest = new Watched(stepOf(this.#table));
    this.goTo(start);
  }

  get actions(): Action[] {
    return [{ label: say.exportSave(), run: () => downloadSave(this.#save) }];
  }

  get length(): number {
    return this.#save.moves.length;
  }

  /** Acts out the next move. */
  forward(): void {
    const record = this.#save.moves[this.#table.moves.length];
    if (!record) return;
    this.#table.apply(record);
    this.latest.set(stepOf(this.#table, record));
  }

  /** Shows the table after `n` moves. A game cannot be unplayed, so going back plays it again from the start. */
  goTo(n: number): void {
    if (n < 0 || n === this.#table.moves.length) return;
    if (n < this.#table.moves.length) this.#table = this.#emptyTable();
    for (const record of this.#save.moves.slice(this.#table.moves.length, n)) this.#table.apply(record);
    this.latest.set(stepOf(this.#table));
  }

  async play(): Promise<void> {
    throw new Refusal("bad-move", "This is a replay: its moves are made already.");
  }

  async again(): Promise<void> {
    this.goTo(0);
  }

  newSettings(): void {
    this.goTo(0);
  }

  #emptyTable(): Table {
    const { moves: _moves, ...header } = this.#save;
    // Secure chance takes any face, which spares checking the seed again at every step.
    return openTable(header, secureChance());
  }
}

export interface Detour {
  /** The replay's route. */
  path: string;
  /** What there is to see at that moment. */
  caption(): string;
  /** The way back: its short label, and its whole name. */
  label(): string;
  name(): string;
  /** Called on coming back, by that way or by the browser's own. */
  onReturn?(): void;
}

let current: (Detour & { from: string }) | undefined;

route.watch(({ path }) => {
  const detour = current;
  if (!detour || path === detour.path) return;
  current = undefined;
  // The other watchers of this change go first, as one of them closes any dialog.
  if (path === detour.from) queueMicrotask(() => detour.onReturn?.());
});

/** To be called as a link to `detour.path` is followed. */
export function beginDetour(detour: Detour): void {
  current = { ...detour, from: route.value.path };
}

export function currentDetour(): typeof current {
  return current?.path === route.value.path ? current : undefined;
}
