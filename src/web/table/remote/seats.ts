/** This browser's secret key, and the online tables at which it has a game to go back to. */

import * as v from "valibot";
import { ID_PATTERN, newId } from "../../../table/save.ts";
import { StoredValue } from "../../platform/stored-value.ts";

const STORAGE_KEY = "sixfold.seats";
const MOST_TABLES = 5;

/** What a table's label is made from, in any language. An entry of the first release has only its `label`. */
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

const seats = new StoredValue(STORAGE_KEY, schema, tabCopy());

/** Where `localStorage` fails, the tab keeps a copy, so that a seat at least outlasts a reload. */
function tabCopy(): Seats {
  try {
    return v.parse(
      schema,
      history.state?.[STORAGE_KEY] ?? JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? ""),
    );
  } catch {
    return { version: 1, key: newId(), tables: [] };
  }
}

function change(make: (value: Seats) => Partial<Seats>): void {
  seats.change(make);
  if (seats.isKept) return;
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(seats.value));
  } catch {
    // Blocking site data blocks `sessionStorage` too, but not the tab's history.
    history.replaceState({ ...history.state, [STORAGE_KEY]: seats.value }, "");
  }
}

/** Whether a seat would outlast this tab. */
export function isSeatKept(): boolean {
  return seats.exists;
}

/** The key is stored at its first use. */
export function seatKey(): string {
  change(() => ({}));
  return seats.value.key;
}

export function ownTables(): Seats["tables"] {
  seats.refresh();
  return seats.value.tables;
}

/** With null, the table is forgotten. */
export function rememberTable(id: string, kept: { label: string; facts: TableFacts } | null): void {
  change(({ tables }) => {
    const others = tables.filter((table) => table.id !== id);
    return { tables: kept === null ? others : [{ id, ...kept }, ...others].slice(0, MOST_TABLES) };
  });
}
