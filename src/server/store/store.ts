import { Refusal } from "../../core/refusal.ts";
import * as why from "../../messages/compiled/online-refusals.ts";
import type { Change } from "../../referee/referee.ts";
import { Batches } from "./batches.ts";
import type { Database, Row, Value } from "./database.ts";
import { migrate } from "./migrations.ts";

/** One commit waits for the disk once, however many moves it holds. */
const MOST_IN_BATCH = 500;
/** A failed move speaks for the database this long, as a full disk may still take a smaller write. */
const FAILURE_COUNTS_MS = 2000;

export interface StoredChange {
  step: number;
  change: Change;
}

type Entry = [table: string, step: number, opensMatch: number, change: string];

/** What the health check writes: more than any move, for a table that cannot exist. */
const BALLAST = JSON.stringify(
  Array.from({ length: 8 }, (_, step): Entry => ["", step, 0, " ".repeat(1000)]),
);

/** Every online table's changes, in order. Any failure of the database becomes one refusal. */
export class Store {
  readonly #database: Database;
  readonly #log: (line: string) => void;
  readonly #appends = new Batches(MOST_IN_BATCH, (entries: Entry[]) => this.#insert(entries));
  readonly #visits = new Batches(MOST_IN_BATCH, (tables: string[]) => this.#markVisited(tables));
  readonly #checks = new Batches(Number.POSITIVE_INFINITY, () => this.#rehearse());
  #ready: Promise<void> | undefined;
  #isDown = false;
  #isClosed = false;
  #appendFailedAt = Number.NEGATIVE_INFINITY;

  constructor(database: Database, log: (line: string) => void) {
    this.#database = database;
    this.#log = log;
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
    if (performance.now() - this.#appendFailedAt < FAILURE_COUNTS_MS) return false;
    return this.#checks.add(undefined).then(
      () => true,
      () => false,
    );
  }

  /** Resolves once the change is on disk. Gives false if another server has written that step. */
  async append(table: string, step: number, change: Change): Promise<boolean> {
    const written = await this.#appends.add([table, step, change.header ? 1 : 0, JSON.stringify(change)]);
    // Were a step twice in one batch, only the first would have been written.
    return written.delete(`${table} ${step}`);
  }

  /** A table's changes from this step on. */
  async changesFrom(table: string, step: number): Promise<StoredChange[]> {
    const sql = "select step, change from sixfold_changes where table_id = ? and step >= ? order by step";
    const rows = await this.#query(sql, [table, step]);
    return rows.map((row) => ({ step: Number(row.step), change: JSON.parse(String(row.change)) }));
  }

  /** The changes that make up a table's latest match: none, if there is no such table. */
  async latestMatch(table: string): Promise<StoredChange[]> {
    const sql = "select max(step) as step from sixfold_changes where table_id = ? and opens_match = 1";
    const [row] = await this.#query(sql, [table]);
    const changes = await this.changesFrom(table, Number(row?.step ?? 0));
    // Without its lobby, it is what a move left behind just as the table was deleted.
    return changes[0]?.change.lobby ? changes : [];
  }

  /** Puts off a table's deletion. */
  noteVisit(table: string): Promise<void> {
    return this.#visits.add(table);
  }

  /** Deletes the tables that nobody has visited since this time, a few at once so that play goes on. */
  async deleteUnvisited(since: number): Promise<void> {
    for (;;) {
      const rows = await this.#query("select id from sixfold_tables where visited_at < ? limit 20", [since]);
      if (rows.length === 0) return;
      const ids = [JSON.stringify(rows.map(({ id }) => [id]))];
      await this.#query(`delete from sixfold_changes where table_id in (${this.#select("text")})`, ids);
      await this.#query(`delete from sixfold_tables where id in (${this.#select("text")})`, ids);
      await new Promise(setImmediate);
    }
  }

  /** Gives the table and step of each entry that was written. */
  async #insert(entries: Entry[]): Promise<Set<string>> {
    // In one order everywhere, two servers' batches cannot deadlock.
    entries.sort(([a], [b]) => Number(a > b) - Number(a < b));
    try {
      const rows = await this.#query(this.#insertion, [JSON.stringify(entries)]);
      return new Set(rows.map((row) => `${row.table_id} ${row.step}`));
    } catch (error) {
      this.#appendFailedAt = performance.now();
      throw error;
    }
  }

  /** Stores moves and takes them out again. A full disk can still change a row that it has. */
  #rehearse(): Promise<void> {
    return this.#use(true, () =>
      this.#database.exclusively(async (query) => {
        await query(this.#insertion, [BALLAST]);
        await query("delete from sixfold_changes where table_id = ''");
      }),
    );
  }

  get #insertion(): string {
    return `insert into sixfold_changes ${this.#select("text", "integer", "integer", "text")}
      on conflict do nothing returning table_id, step`;
  }

  async #markVisited(tables: string[]): Promise<void> {
    const values = [...new Set(tables)].sort().map((table) => [table, Date.now()]);
    const sql = `insert into sixfold_tables ${this.#select("text", "bigint")}
      on conflict (id) do update set visited_at = excluded.visited_at`;
    await this.#query(sql, [JSON.stringify(values)]);
  }

  /** Reads rows with columns of these types from one JSON value, so that one statement serves any batch. */
  #select(...types: string[]): string {
    const columns = types.map((type, index) => `cast(value ->> ${index} as ${type})`);
    // Without the "where", SQLite would take a following "on conflict" for a join.
    return `select ${columns.join(", ")} from ${this.#database.items} where true`;
  }

  #query(sql: string, values: readonly Value[]): Promise<Row[]> {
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
