/** The online games that the player has deleted. Their tables still show them, which must not bring them back. */
import * as v from "valibot";

const STORAGE_KEY = "sixfold.deleted";
const MOST_IDS = 1000;

const schema = v.looseObject({ version: v.number(), ids: v.array(v.string()) });

function load(): v.InferOutput<typeof schema> {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ""));
  } catch {
    return { version: 1, ids: [] };
  }
}

export function isDeleted(id: string): boolean {
  return load().ids.includes(id);
}

/** `ids` come newest first. */
export function noteDeleted(ids: readonly string[]): void {
  if (ids.length === 0) return;
  const known = load();
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ ...known, ids: [...ids, ...known.ids].slice(0, MOST_IDS) }),
    );
  } catch {
    // The game is deleted all the same.
  }
}
