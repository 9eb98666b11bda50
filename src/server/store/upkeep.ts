import { setTimeout as sleep } from "node:timers/promises";
import type { Settings } from "../settings.ts";
import type { Store } from "./store.ts";

const ROUND_MS = 2000;
const SWEEP_MS = 3_600_000;
const GOODBYE_MS = 500;
/** Scrubbing a large file holds up play, so it gets no more than a tenth of the time. */
const REST_PER_WORK = 10;

/**
 * Deletes what nobody visits, and erases what has been deleted. What is left to do is read from the
 * database each time, so a round makes up for a crash, a failure, or another server.
 */
export class Upkeep {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #noteVisits: () => Promise<unknown>;
  #sweptAt = Number.NEGATIVE_INFINITY;
  #round: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  /** `noteVisits` puts off the deletion of all that is in use. */
  constructor(store: Store, settings: Settings, noteVisits: () => Promise<unknown>) {
    this.#store = store;
    this.#settings = settings;
    this.#noteVisits = noteVisits;
  }

  start(): void {
    this.#round = this.#work().then((scrubbingMs) => {
      const rest = Math.max(ROUND_MS, REST_PER_WORK * scrubbingMs);
      if (!this.#isStopped) this.#timer = setTimeout(() => this.start(), rest);
    });
  }

  /** Ends with a last round, unless the database keeps it waiting. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    await Promise.race([this.#round?.then(() => this.#work()), sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  /** Gives the time that scrubbing took. */
  async #work(): Promise<number> {
    try {
      if (performance.now() - this.#sweptAt >= SWEEP_MS) {
        await this.#noteVisits();
        await this.#store.expire(this.#settings);
        this.#sweptAt = performance.now();
      }
      await this.#store.eraseNames();
      const began = performance.now();
      await this.#store.scrub();
      return performance.now() - began;
    } catch {
      // The store has said why, and the next round makes up for it.
      return 0;
    }
  }
}
