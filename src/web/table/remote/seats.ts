/** This browser's secret key, and the online tables at which it has a game to go back to. */
import * as v from "valibot";
import { ID_PATTERN, newId } from "../../../table/save.ts";

const STORAGE_KEY = "sixfold.seats";
const MOST_TABLES = 5;

/** What a table is called from, in any language. The first release kept only the `label`, and needs it. */
const facts = v.object({ game: v.string(), rivals: v.array(v.string()), isLate: v.optional(v.boolean()) });

export type TableFacts = v.InferOutput<typeof facts>;

const schema = v.looseObject({
  version: v.number(),
  key: v.pipe(v.string(), v.regex(ID_PATTERN)),
  tables: v.fallback(
    v.array(v.looseObject({ id: v.string(), label: v.string(), facts: v.optional(facts) })),
    [],
  ),
});

type Seats = v.InferOutput<typeof schema>;

/** If the lasting store fails, the tab's own still keeps a seat through a reload. */
const STORES = [(): Storage => localStorage, (): Storage => sessionStorage];

let inMemory: Seats | undefined;

function load(): Seats {
  for (const store of STORES) {
    try {
      return v.parse(schema, JSON.parse(store().getItem(STORAGE_KEY) ?? ""));
    } catch {
      // Try the next.
    }
  }
  inMemory ??= v.parse(
    v.fallback(schema, { version: 1, key: newId(), tables: [] }),
    history.state?.[STORAGE_KEY],
  );
  return inMemory;
}

function keep(seats: Seats): void {
  inMemory = seats;
  for (const store of STORES) {
    try {
      store().setItem(STORAGE_KEY, JSON.stringify(seats));
      return;
    } catch {
      // Try the next.
    }
  }
  // Where site data is blocked, the tab's history still outlasts a reload, and is no part of the link.
  history.replaceState({ ...history.state, [STORAGE_KEY]: seats }, "");
}

/** Whether a seat would outlast this tab. */
export function isSeatKept(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) !== null;
  } catch {
    return false;
  }
}

export function seatKey(): string {
  const seats = load();
  keep(seats);
  return seats.key;
}

export function ownTables(): Seats["tables"] {
  return load().tables;
}

/** With null, the table is forgotten. */
export function rememberTable(id: string, kept: { label: string; facts: TableFacts } | null): void {
  const seats = load();
  const others = seats.tables.filter((table) => table.id !== id);
  keep({ ...seats, tables: kept === null ? others : [{ id, ...kept }, ...others].slice(0, MOST_TABLES) });
}
