import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "libsql";
import { Refusal } from "../../rules/refusal.ts";
import type { Database, Query, Row } from "./database.ts";

/** One connection to one file. It outlives a full disk: SQLite rolls back, and the next write may work. */
export function sqlite(file: string): Database {
  let connection: Sqlite.Database | undefined;
  const statements = new Map<string, Sqlite.Statement>();

  const query: Query = async (sql, values = []) => {
    if (!connection) {
      // Loaded here, so that a platform without its binary still serves local play.
      const { default: Driver } = await import("libsql");
      connection ??= connect(Driver, file);
    }
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement.all(values) as Row[];
  };

  return {
    name: file,
    items: "json_each(?)",
    query,
    async exclusively(job): Promise<void> {
      await query("begin immediate");
      try {
        await job(query);
        await query("commit");
      } catch (error) {
        if (connection?.inTransaction) connection.exec("rollback");
        throw error;
      }
    },
    async close(): Promise<void> {
      if (!connection) return;
      // So that the one file is a whole backup. If this fails, the log beside it still holds every move.
      await query("pragma wal_checkpoint(truncate)").catch(() => {});
      connection.close();
    },
  };
}

function connect(Driver: typeof Sqlite, file: string): Sqlite.Database {
  mkdirSync(dirname(file), { recursive: true });
  // Table ids are invitations, so the file is for its owner alone.
  if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  if (!statSync(file).isFile()) throw notOurs(file);
  const connection = new Driver(file);
  try {
    connection.exec("pragma busy_timeout = 500");
    const tables = connection.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
    if (tables.length > 0 && !tables.includes("sixfold_schema")) throw notOurs(file);
    // Each move rewrites a page of the index. Small pages and rare checkpoints spare the disk, which then stalls less.
    connection.exec("pragma page_size = 1024; pragma wal_autocheckpoint = 16000");
    // FULL makes each commit wait for the disk.
    connection.exec("pragma journal_mode = wal; pragma synchronous = full");
    return connection;
  } catch (error) {
    connection.close();
    throw (error as { code?: string }).code === "SQLITE_NOTADB" ? notOurs(file) : error;
  }
}

function notOurs(file: string): Refusal {
  return new Refusal("bad-setup", `${file} is not a Sixfold database. It is left as it is.`);
}
