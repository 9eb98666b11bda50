import * as v from "valibot";
import { Watched } from "./watched.ts";

/**
 * A small versioned object in `localStorage`, shared by all tabs. If storage fails, it lives on in memory.
 * A value that the schema refuses is never lost: one of a newer version is left as it is, and any other
 * is copied to its key plus ".damaged".
 */
export class StoredValue<T extends { version: number }> extends Watched<T> {
  /** Whether the latest change would outlast a reload. */
  isKept = true;
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, T>;
  readonly #empty: T;
  /** What storage held when this tab last read or wrote it. */
  #text: string | null = null;
  #isNewer = false;

  /** The schema may take older versions too, and migrate them. `empty` is the value while nothing is stored. */
  constructor(key: string, schema: v.GenericSchema<unknown, T>, empty: T) {
    super(empty);
    this.#key = key;
    this.#schema = schema;
    this.#empty = empty;
    this.refresh();
    addEventListener("storage", () => this.refresh());
  }

  /** Whether storage has this value, or an earlier state of it. */
  get exists(): boolean {
    return this.#text !== null && !this.#isNewer;
  }

  get hasDamagedCopy(): boolean {
    try {
      return localStorage.getItem(`${this.#key}.damaged`) !== null;
    } catch {
      return false;
    }
  }

  /** `make` is given the latest value, which may be another tab's, and returns the fields to change. */
  change(make: (value: T) => Partial<T>): void {
    this.refresh();
    const value = { ...this.value, ...make(this.value) };
    this.isKept = !this.#isNewer && this.#write(JSON.stringify(value));
    this.set(value);
  }

  /** Also removes a damaged copy, which may hold names. */
  clear(): void {
    this.change(() => this.#empty);
    if (this.hasDamagedCopy) localStorage.removeItem(`${this.#key}.damaged`);
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null || text === this.#text) return;
      this.#text = text;
      const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
      const read = v.safeParse(this.#schema, json);
      this.#isNewer =
        !read.success && v.is(v.object({ version: v.number() }), json) && json.version > this.#empty.version;
      if (read.success) this.set(read.output);
      else if (!this.#isNewer) localStorage.setItem(`${this.#key}.damaged`, text);
    } catch {
      // Site data is blocked. The next change reports that through `isKept`.
    }
  }

  #write(text: string): boolean {
    try {
      localStorage.setItem(this.#key, text);
      this.#text = text;
      return true;
    } catch {
      return false;
    }
  }
}
