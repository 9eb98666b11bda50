import * as v from "valibot";
import { Watched } from "./watched.ts";

/** One small versioned value in `localStorage`, shared by all tabs. If storage fails, it lives on in memory. */
export class StoredValue<T extends { version: number }> extends Watched<T> {
  /** Whether the latest change would outlast a reload. */
  isKept = true;
  readonly #key: string;
  readonly #schema: v.GenericSchema<unknown, T>;
  /** What storage held when this tab last looked. */
  #text: string | null = null;
  #isNewer = false;

  /** The schema may take older versions too, and bring them up to date. */
  constructor(key: string, schema: v.GenericSchema<unknown, T>, empty: T) {
    super(empty);
    this.#key = key;
    this.#schema = schema;
    this.#read();
    addEventListener("storage", () => this.#read());
  }

  change(make: (value: T) => Partial<T>): void {
    this.#read();
    const value = { ...this.value, ...make(this.value) };
    this.isKept = !this.#isNewer && this.#write(JSON.stringify(value));
    this.set(value);
  }

  /** Whether a damaged value has been set aside. */
  get hasDamaged(): boolean {
    try {
      return localStorage.getItem(`${this.#key}.damaged`) !== null;
    } catch {
      return false;
    }
  }

  forgetDamaged(): void {
    if (this.hasDamaged) localStorage.removeItem(`${this.#key}.damaged`);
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

  /** A newer release's value is left alone, and a damaged one is set aside. */
  #read(): void {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null || text === this.#text) return;
      this.#text = text;
      const stored = v.safeParse(
        v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() })),
        text,
      );
      this.#isNewer = stored.success && stored.output.version > this.value.version;
      const read = v.safeParse(this.#schema, stored.output);
      if (read.success) this.set(read.output);
      else if (!this.#isNewer) localStorage.setItem(`${this.#key}.damaged`, text);
    } catch {
      // Site data is blocked, which the next change reports.
    }
  }
}
