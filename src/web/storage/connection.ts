/** A connection to a database that may answer late or never, and that the system may close at any time. */

/** Some browsers never answer at all. */
const OPEN_WITHIN_MS = 10_000;
/** How browsers tell of a closed connection. iOS closes one in the background, and sends no event. */
const SIGNS_OF_CLOSING = ["InvalidStateError", "UnknownError", "AbortError"];

export type Trouble = "blocked" | "full" | "newer" | "silent";

const TROUBLES: Record<string, Trouble> = {
  QuotaExceededError: "full",
  VersionError: "newer",
  TimeoutError: "silent",
};

export function troubleOf(error: unknown): Trouble {
  return TROUBLES[nameOf(error)] ?? "blocked";
}

function nameOf(error: unknown): string {
  return (error as Error | null)?.name ?? "";
}

export class Connection<Database extends { close(): void }> {
  /** Called when an opening that was given up on succeeds after all. */
  onLateAnswer: (() => void) | undefined;
  readonly #open: () => Promise<Database>;
  #opened: Promise<Database> | undefined;

  constructor(open: () => Promise<Database>) {
    this.#open = open;
  }

  /** Runs a job, and once more on a new connection if this one is closed. A failed job must change nothing. */
  async use<T>(job: (database: Database) => Promise<T>): Promise<T> {
    const opened = this.#database();
    try {
      return await job(await opened);
    } catch (error) {
      if (!SIGNS_OF_CLOSING.includes(nameOf(error))) throw error;
      if (this.#opened === opened) this.#opened = undefined;
      opened.then((database) => database.close()).catch(() => {});
      return job(await this.#database());
    }
  }

  #database(): Promise<Database> {
    if (this.#opened) return this.#opened;
    const opening = this.#open();
    this.#opened = new Promise((resolve, reject) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        reject(new DOMException("The browser's storage does not answer.", "TimeoutError"));
      }, OPEN_WITHIN_MS);
      opening
        .then(
          (database) => {
            resolve(database);
            if (!isLate) return;
            this.#opened = opening;
            this.onLateAnswer?.();
          },
          (error) => {
            this.#opened = undefined;
            reject(error);
          },
        )
        .finally(() => clearTimeout(timer));
    });
    return this.#opened;
  }
}
