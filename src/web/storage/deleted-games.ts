/** The ids of deleted online games. The server still has them, and a visit to their table must not store them again. */
import * as v from "valibot";
import { StoredValue } from "../platform/stored-value.ts";

const MOST_IDS = 1000;

const schema = v.object({ version: v.literal(1), ids: v.array(v.string()) });
const deleted = new StoredValue("sixfold.deleted", schema, { version: 1, ids: [] });

export function isDeleted(id: string): boolean {
  return deleted.value.ids.includes(id);
}

/** `ids` come newest first. */
export function noteDeleted(ids: readonly string[]): void {
  if (ids.length > 0) deleted.change((known) => ({ ids: [...ids, ...known.ids].slice(0, MOST_IDS) }));
}
