import { newId } from "../../table/save.ts";
import { Batches } from "./batches.ts";
import type { Database, Query } from "./database.ts";

/** One commit waits for the disk once, however many moves it holds. */
const MOST_IN_BATCH = 500;
/** The largest SQL `integer`. */
const LAST_STEP = 2 ** 31 - 1;

export interface Stored<Change> {
  step: number;
  change: Change;
}

/** Where the schema keeps one kind of log. */
export interface Layout<Change> {
  /** The SQL table of ids, each with its last visit. */
  visits: string;
  /** The SQL table of changes, and its column for the id. */
  changes: string;
  owner: string;
  /** A column that is 1 for the changes that `isFlagged` picks, so that SQL can find them. */
  flag: string;
  isFlagged(change: Change): boolean;
}

type Entry = [id: string, step: number, flag: number, change: string];

/** The logs of all tables, or of all classes: each one's changes in order, kept for as long as it is visited. */
export class Logs<Change> {
  /** When a change last failed to be stored. */
  failedAt = Number.NEGATIVE_INFINITY;
  readonly #layout: Layout<Change>;
  readonly #items: string;
  readonly #query: Query;
  readonly #appends = new Batches(MOST_IN_BATCH, (entries: Entry[]) => this.#insert(entries));
  readonly #visits = new Batches(MOST_IN_BATCH, (ids: string[]) => this.#markVisited(ids));

  constructor(layout: Layout<Change>, { items, query }: Pick<Database, "items" | "query">) {
    this.#layout = layout;
    this.#items = items;
    this.#query = query;
  }

  /** Resolves once the change is on disk. Gives false if another server has written that step. */
  async append(id: string, step: number, change: Change): Promise<boolean> {
    const flag = Number(this.#layout.isFlagged(change));
    const written = await this.#appends.add([id, step, flag, JSON.stringify(change)]);
    // Were a step twice in one batch, only the first would have been written.
    return written.delete(`${id} ${step}`);
  }

  /** The changes from step `first` to step `last`, both included. */
  async changesFrom(id: string, first: number, last = LAST_STEP): Promise<Stored<Change>[]> {
    const { changes, owner } = this.#layout;
    const sql = `select step, change from ${changes} where ${owner} = ? and step between ? and ? order by step`;
    const rows = await this.#query(sql, [id, first, last]);
    return rows.map((row) => ({ step: Number(row.step), change: JSON.parse(String(row.change)) }));
  }

  /** Puts off a log's deletion. */
  noteVisit(id: string): Promise<void> {
    return this.#visits.add(id);
  }

  /** Deletes the logs that nobody has visited since this time, a few at once so that play goes on. */
  async deleteUnvisited(since: number, beforeDeleting: () => Promise<unknown>): Promise<void> {
    const { visits, changes, owner } = this.#layout;
    for (;;) {
      const rows = await this.#query(`select id from ${visits} where visited_at < ? limit 20`, [since]);
      if (rows.length === 0) return;
      await beforeDeleting();
      const ids = [JSON.stringify(rows.map(({ id }) => [id]))];
      await this.#query(`delete from ${changes} where ${owner} in (${this.#select("text")})`, ids);
      await this.#query(`delete from ${visits} where id in (${this.#select("text")})`, ids);
      await new Promise(setImmediate);
    }
  }

  /** Within a transaction, writes more than any move takes and deletes it again. Fails if a move would. */
  async tryWriting(query: Query): Promise<void> {
    const { changes, owner } = this.#layout;
    // With a fixed id, it would wait for another server's try.
    const id = newId();
    const filler = Array.from({ length: 8 }, (_, step): Entry => [id, step, 0, " ".repeat(1000)]);
    await this.#write(query, filler);
    await query(`delete from ${changes} where ${owner} = ?`, [id]);
  }

  async #insert(entries: Entry[]): Promise<Set<string>> {
    // Every server writes its rows in the same order, so two batches cannot deadlock.
    entries.sort(([a], [b]) => Number(a > b) - Number(a < b));
    try {
      return await this.#write(this.#query, entries);
    } catch (error) {
      this.failedAt = performance.now();
      throw error;
    }
  }

  /** Gives the id and step of each entry that was written. */
  async #write(query: Query, entries: Entry[]): Promise<Set<string>> {
    const { changes, owner, flag } = this.#layout;
    const sql = `insert into ${changes} (${owner}, step, ${flag}, change)
      ${this.#select("text", "integer", "integer", "text")} on conflict do nothing returning ${owner}, step`;
    return new Set((await query(sql, [JSON.stringify(entries)])).map((row) => `${row[owner]} ${row.step}`));
  }

  async #markVisited(ids: string[]): Promise<void> {
    const values = [...new Set(ids)].sort().map((id) => [id, Date.now()]);
    const sql = `insert into ${this.#layout.visits} ${this.#select("text", "bigint")}
      on conflict (id) do update set visited_at = excluded.visited_at`;
    await this.#query(sql, [JSON.stringify(values)]);
  }

  /** Reads rows with columns of these types from one JSON value, so that one statement serves any batch. */
  #select(...types: string[]): string {
    const columns = types.map((type, index) => `cast(value ->> ${index} as ${type})`);
    // Without the "where", SQLite would take a following "on conflict" for a join.
    return `select ${columns.join(", ")} from ${this.#items} where true`;
  }
}
