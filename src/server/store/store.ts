import type { ClassChange } from "../../classroom/register.ts";
import { Refusal } from "../../core/refusal.ts";
import * as why from "../../messages/compiled/online-refusals.ts";
import type { Change } from "../../referee/lobby.ts";
import { Batches } from "./batches.ts";
import type { Database, Row, Value } from "./database.ts";
import { type Layout, Logs, type Stored } from "./logs.ts";
import { migrate } from "./migrations.ts";

/** A failed move speaks for the database this long, as a full disk may still take a smaller write. */
const FAILURE_COUNTS_MS = 2000;

export type StoredChange = Stored<Change>;

const TABLES: Layout<Change> = {
  visits: "sixfold_tables",
  changes: "sixfold_changes",
  owner: "table_id",
  marksOf: ({ header }) => [header ? 1 : 0],
};

const CLASSES: Layout<ClassChange> = {
  visits: "sixfold_classes",
  changes: "sixfold_class_changes",
  owner: "class_id",
  marksOf: () => [],
};

/** Every online table and every class. Any failure of the database becomes one refusal. */
export class Store {
  readonly tables: Logs<Change>;
  readonly classes: Logs<ClassChange>;
  readonly #database: Database;
  readonly #log: (line: string) => void;
  readonly #checks = new Batches(Number.POSITIVE_INFINITY, () => this.#rehearse());
  #ready: Promise<void> | undefined;
  #isDown = false;
  #isClosed = false;

  constructor(database: Database, log: (line: string) => void) {
    this.#database = database;
    this.#log = log;
    const guarded = { items: database.items, query: this.#query.bind(this) };
    this.tables = new Logs(TABLES, guarded);
    this.classes = new Logs(CLASSES, guarded);
  }

  /** A database that fails is tried again with every use. `isStrict` refuses one that will never do. */
  async open(isStrict: boolean): Promise<void> {
    try {
      await this.#getReady();
    } catch (error) {
      if (isStrict && error instanceof Refusal) throw error;
      this.#noteFailure(error);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#database.close();
  }

  /** Whether a move could be stored now. */
  async isWell(): Promise<boolean> {
    const failedAt = Math.max(this.tables.failedAt, this.classes.failedAt);
    if (performance.now() - failedAt < FAILURE_COUNTS_MS) return false;
    return this.#checks.add(undefined).then(
      () => true,
      () => false,
    );
  }

  /** The changes that make up a table's latest match: none, if there is no such table. */
  async latestMatch(table: string): Promise<StoredChange[]> {
    const sql = "select max(step) as step from sixfold_changes where table_id = ? and opens_match = 1";
    const [row] = await this.#query(sql, [table]);
    const changes = await this.tables.changesFrom(table, Number(row?.step ?? 0));
    // Without its lobby, it is what a move left behind just as the table was deleted.
    return changes[0]?.change.lobby ? changes : [];
  }

  /** A full disk can still change a row that it has, so only new rows tell. */
  #rehearse(): Promise<void> {
    return this.#use(true, () => this.#database.exclusively((query) => this.tables.rehearse(query, {})));
  }

  #query(sql: string, values?: readonly Value[]): Promise<Row[]> {
    return this.#use(sql.startsWith("insert"), () => this.#database.query(sql, values));
  }

  async #use<Result>(needsRoom: boolean, job: () => Promise<Result>): Promise<Result> {
    try {
      if (this.#isClosed) throw new Error("The server is stopping");
      await this.#getReady();
      const result = await job();
      // A full disk can still be read.
      if (this.#isDown && needsRoom) {
        this.#isDown = false;
        this.#log(`${this.#database.name} works again.`);
      }
      return result;
    } catch (error) {
      this.#noteFailure(error);
      throw new Refusal("unavailable", why.cannotStore());
    }
  }

  #getReady(): Promise<void> {
    this.#ready ??= Promise.resolve(this.#database.reserve?.())
      .then(() => migrate(this.#database))
      .catch((error) => {
        this.#ready = undefined;
        throw error;
      });
    return this.#ready;
  }

  #noteFailure(error: unknown): void {
    if (this.#isDown || this.#isClosed) return;
    this.#isDown = true;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = error instanceof Refusal ? message : `${this.#database.name} fails: ${message || code}.`;
    this.#log(`${cause} Online play waits for it; local play goes on.`);
  }
}
