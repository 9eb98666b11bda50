import { Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { ClassChange } from "../../online/class/protocol.ts";
import { eraseNames, erasesName } from "../../online/class/pupil-names.ts";
import type { Change } from "../../online/table/lobby.ts";
import type { Settings } from "../settings.ts";
import { Batches } from "./batches.ts";
import type { Database, Query, Row, Value } from "./database.ts";
import { type Layout, Logs, type Stored } from "./logs.ts";
import { migrate } from "./migrations.ts";

/** After a failed move, the database counts as unwell this long, as a full disk may still take a smaller write. */
const FAILURE_COUNTS_MS = 2000;
const DAY_MS = 86_400_000;
/** Notes that the files may hold deleted names, until `scrub` has run. */
const NOTE_REMAINS = "insert into sixfold_remains values (1) on conflict do nothing";

const TABLES: Layout<Change> = {
  visits: "sixfold_tables",
  changes: "sixfold_changes",
  owner: "table_id",
  flag: "opens_match",
  isFlagged: ({ header }) => header !== undefined,
};

const CLASSES: Layout<ClassChange> = {
  visits: "sixfold_classes",
  changes: "sixfold_class_changes",
  owner: "class_id",
  flag: "erases",
  isFlagged: ({ entries }) => entries.some(erasesName),
};

/** Every online table and every class. Any failure of the database becomes one refusal. */
export class Store {
  readonly tables: Logs<Change>;
  readonly classes: Logs<ClassChange>;
  readonly #database: Database;
  readonly #log: (line: string) => void;
  readonly #checks = new Batches(Number.POSITIVE_INFINITY, () => this.#tryWriting());
  #ready: Promise<void> | undefined;
  #isDown = false;
  #isClosed = false;
  #hasFailedToScrub = false;

  constructor(database: Database, log: (line: string) => void) {
    this.#database = database;
    this.#log = log;
    const guarded = { items: database.items, query: this.#query.bind(this) };
    this.tables = new Logs(TABLES, guarded);
    this.classes = new Logs(CLASSES, guarded);
  }

  /** A database that fails is tried again with every use. `isStrict` throws for one that can never work, such as a newer version's. */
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
  async latestMatch(table: string): Promise<Stored<Change>[]> {
    const sql = "select max(step) as step from sixfold_changes where table_id = ? and opens_match = 1";
    const [row] = await this.#query(sql, [table]);
    const changes = await this.tables.changesFrom(table, Number(row?.step ?? 0));
    // Rows with no lobby are left over from a move that was stored just as the table was deleted.
    return changes[0]?.change.lobby ? changes : [];
  }

  /** Deletes what nobody has visited for its number of days. Only days on which a server ran count. */
  async expire({ keepDays, classKeepDays }: Pick<Settings, "keepDays" | "classKeepDays">): Promise<void> {
    const today = Math.floor(Date.now() / DAY_MS);
    await this.#change("insert into sixfold_days values (?) on conflict do nothing", [today]);
    for (const [logs, days] of [
      [this.tables, keepDays],
      [this.classes, classKeepDays],
    ] as const) {
      const sql = "select day from sixfold_days where day < ? order by day desc limit 1 offset ?";
      const [first] = await this.#query(sql, [today, days - 1]);
      if (first) await logs.deleteUnvisited(Number(first.day) * DAY_MS, () => this.#change(NOTE_REMAINS));
    }
  }

  /** Takes deleted classes, removed pupils' names and mended names out of the rows. */
  async eraseNames(): Promise<void> {
    const rows = await this.#query("select distinct class_id from sixfold_class_changes where erases = 1");
    for (const row of rows) {
      // One server at a time, or one could write back a name that another has just erased.
      await this.#use(false, () =>
        this.#database.exclusively((query) => eraseIn(query, String(row.class_id))),
      );
    }
  }

  /** Takes what has gone from the rows out of the files too. Play does not depend on it. */
  async scrub(): Promise<void> {
    if (!this.#database.scrub || (await this.#query("select mark from sixfold_remains")).length === 0) return;
    try {
      await this.#database.scrub();
    } catch (error) {
      const cause = `Deleted names are still in ${this.#database.name}: ${(error as Error).message}.`;
      if (!this.#hasFailedToScrub) this.#log(`${cause} The server keeps trying to erase them.`);
      this.#hasFailedToScrub = true;
      return;
    }
    this.#hasFailedToScrub = false;
    await this.#query("delete from sixfold_remains");
  }

  /** A small write, whose success does not prove that a full disk has room again. */
  #change(sql: string, values?: readonly Value[]): Promise<Row[]> {
    return this.#use(false, () => this.#database.query(sql, values));
  }

  /** It writes new rows, as a full disk can still change old ones. */
  #tryWriting(): Promise<void> {
    return this.#use(true, () => this.#database.transaction((query) => this.tables.tryWriting(query)));
  }

  #query(sql: string, values?: readonly Value[]): Promise<Row[]> {
    return this.#use(sql.startsWith("insert"), () => this.#database.query(sql, values));
  }

  async #use<Result>(needsRoom: boolean, job: () => Promise<Result>): Promise<Result> {
    try {
      if (this.#isClosed) throw new Error("The server is stopping");
      await this.#getReady();
      const result = await job();
      // A full disk can still be read, so only a write shows that it works again.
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
    const advice = this.#database.advise?.(error as Error);
    this.#log([cause, advice, "Online play waits for it; local play goes on."].filter(Boolean).join(" "));
  }
}

async function eraseIn(query: Query, id: string): Promise<void> {
  // Most rows hold only results, and need not be read.
  const rows = await query(
    `select step, erases, change from sixfold_class_changes where class_id = ?
      and (erases = 1 or change like '%"name"%' or change like '%"remove-pupil"%') order by step`,
    [id],
  );
  const log = eraseNames(rows.map(({ change }): ClassChange => JSON.parse(String(change))));
  const rewrite = "update sixfold_class_changes set erases = 0, change = ? where class_id = ? and step = ?";
  for (const [index, change] of log.entries()) {
    const row = rows[index] as Row;
    const step = Number(row.step);
    const text = JSON.stringify(change);
    if (row.erases || text !== row.change) await query(rewrite, [text, id, step]);
    // The deletion itself stays until the class expires, for a server that has yet to hear of it.
    if (change.entries.some(({ type }) => type === "delete"))
      await query("delete from sixfold_class_changes where class_id = ? and step < ?", [id, step]);
  }
  await query(NOTE_REMAINS);
}
