/** The SQLite driver: one file, which one server has at a time. */
import * as fs from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "libsql";
import { queue } from "../../core/queue.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Database, Query, Row } from "./database.ts";

/** One file, which is opened when it is first used. */
export function sqlite(file: string): Database {
  let connection: SqliteConnection | undefined;
  /** One job at a time, or a move could land in another job's transaction and be rolled back with it. */
  const inTurn = queue();

  function connected<Result>(job: (open: SqliteConnection) => Result | Promise<Result>): Promise<Result> {
    return inTurn(async () => {
      // Loaded here, so that a platform without its binary still serves local play.
      connection ??= new SqliteConnection((await import("libsql")).default, file);
      return job(connection);
    });
  }

  const transaction: Database["transaction"] = (job) => connected((open) => open.transaction("write", job));

  return {
    name: file,
    items: "json_each(?)",
    addColumn: "add column",
    query(sql, values): Promise<Row[]> {
      const kind = sql.startsWith("select") ? "read" : "write";
      return connected((open) => open.transaction(kind, (query) => query(sql, values)));
    },
    transaction,
    exclusively: transaction,
    scrub: () => connected((open) => open.scrub()),
    reserve: () => connected((open) => open.reserve()),
    close: () =>
      inTurn(() => {
        const closing = connection;
        connection = undefined;
        closing?.close();
      }),
  };
}

/**
 * Each takes its lock at once, through `exec`. If a prepared statement met a lock instead, libsql
 * would leave it active, and nothing after it would commit.
 */
const BEGIN = { read: "begin; pragma schema_version", write: "begin immediate" };

const IN_USE = "another program is using the database";

/** One connection to one file. It outlives a lock or a full disk: it rolls back, and the next write may work. */
class SqliteConnection {
  readonly #Driver: typeof Sqlite;
  readonly #path: string;
  readonly #driver: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #lock: Sqlite.Database | undefined;
  #checkFiles = (): void => {};

  constructor(Driver: typeof Sqlite, file: string) {
    this.#Driver = Driver;
    this.#path = prepareFile(file);
    this.#driver = new Driver(this.#path);
    try {
      this.#driver.exec(`pragma busy_timeout = 500; ${BEGIN.read}`);
      const tables = this.#run("select name from sqlite_schema where type = 'table'");
      this.#driver.exec("commit");
      if (tables.length > 0 && !tables.some(({ name }) => name === "sixfold_schema")) throw notOurs(file);
      // Each move rewrites a page of the index. Small pages and rare checkpoints spare the disk, which then stalls less.
      this.#driver.exec("pragma page_size = 1024; pragma wal_autocheckpoint = 16000");
      // Each commit waits for the disk, which on macOS takes fullfsync too.
      this.#driver.exec("pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on");
      // A first reading creates the write-ahead log, which `reserve` watches.
      this.#driver.exec(`${BEGIN.read}; commit`);
    } catch (error) {
      this.#rollBack();
      this.#driver.close();
      throw codeOf(error) === "SQLITE_NOTADB" ? notOurs(file) : error;
    }
  }

  /**
   * Locks out other servers by a transaction on an empty file, so the database itself stays free for backups.
   * The system releases the lock however this process ends.
   */
  reserve(): void {
    if (this.#lock) return;
    const lock = new this.#Driver(prepareFile(`${this.#path}-lock`));
    try {
      lock.exec(`pragma journal_mode = memory; ${BEGIN.write}`);
    } catch (error) {
      lock.close();
      if (codeOf(error) !== "SQLITE_BUSY") throw error;
      throw new Error(
        "another Sixfold server is using it. Stop that one, or name another file with --database",
      );
    }
    this.#lock = lock;
    this.#checkFiles = watchFiles(["", "-wal", "-lock"].map((ending) => this.#path + ending));
  }

  /** Resolves only if all that `job` wrote is in the files that the next start will open. */
  async transaction<Result>(
    kind: keyof typeof BEGIN,
    job: (query: Query) => Promise<Result>,
  ): Promise<Result> {
    this.#checkFiles();
    try {
      this.#driver.exec(BEGIN[kind]);
      const result = await job(async (sql, values) => this.#run(sql, values));
      this.#driver.exec("commit");
      this.#checkFiles();
      return result;
    } catch (error) {
      this.#rollBack();
      throw error;
    }
  }

  /**
   * Writes the file afresh from its rows, and empties the log. SQLite's `secure_delete` would miss
   * the copies that rows leave behind as they move between pages.
   */
  scrub(): void {
    this.#checkFiles();
    // While a reader holds on to the log, each try would add the whole database to it.
    let hindrance = this.#emptyLog();
    if (!hindrance) {
      this.#driver.exec("vacuum");
      hindrance = this.#emptyLog();
    }
    if (hindrance) throw new Error(hindrance);
    if (fs.statSync(`${this.#path}-wal`).size > 0) throw new Error(IN_USE);
  }

  /** Empties the write-ahead log first, so that the one file is a whole backup. */
  close(): void {
    const hindrance = this.#lock && this.#emptyLog();
    this.#driver.close();
    this.#lock?.close();
    if (!hindrance) return;
    throw new Error(
      `The latest moves are still in ${this.#path}-wal: ${hindrance}. ` +
        "Keep that file beside the database, as a copy of the database alone would lack them.",
    );
  }

  /** Moves the write-ahead log into the file. Gives the reason if it cannot. */
  #emptyLog(): string | undefined {
    try {
      const [{ log, checkpointed } = {}] = this.#run("pragma wal_checkpoint(truncate)");
      return Number(log) >= 0 && log === checkpointed ? undefined : IN_USE;
    } catch (error) {
      return (error as Error).message;
    }
  }

  #run(sql: string, values: readonly unknown[] = []): Row[] {
    const statement = this.#statements.get(sql) ?? this.#driver.prepare(sql);
    this.#statements.set(sql, statement);
    return statement.all(values) as Row[];
  }

  #rollBack(): void {
    if (this.#driver.inTransaction) this.#driver.exec("rollback");
  }
}

function codeOf(error: unknown): unknown {
  return (error as { code?: unknown }).code;
}

/** A table's id lets anybody join it, so the files are for their owner alone. */
const PRIVATE = 0o600;

/** Makes the file if it is missing, and gives its real path, beside which SQLite keeps its log. */
function prepareFile(file: string): string {
  fs.mkdirSync(dirname(file), { recursive: true });
  if (!fs.existsSync(file)) fs.writeFileSync(file, "", { flag: "a", mode: PRIVATE });
  if (!fs.statSync(file).isFile()) throw notOurs(file);
  // SQLite would silently open it read-only, and give the files beside it the same mode.
  fs.accessSync(file, fs.constants.R_OK | fs.constants.W_OK);
  const path = fs.realpathSync(file);
  for (const ending of ["-wal", "-shm", "-lock"]) {
    const stats = fs.statSync(path + ending, { throwIfNoEntry: false });
    if (stats && !(stats.mode & fs.constants.S_IWUSR)) fs.chmodSync(path + ending, stats.mode | PRIVATE);
  }
  return path;
}

/** Gives a check that these are still the same files. A write to a deleted one succeeds, and is lost. */
function watchFiles(paths: string[]): () => void {
  const identity = (path: string): bigint | undefined =>
    fs.statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const known = paths.map(identity);
  return () => {
    const lost = paths.find((path, index) => identity(path) !== known[index]);
    if (lost) throw new Error(`${lost} was deleted or replaced. Restart the server`);
  };
}

function notOurs(file: string): Refusal {
  return new Refusal("bad-setup", `${file} is not a Sixfold database. It is left as it is.`);
}
