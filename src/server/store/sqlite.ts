import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "libsql";
import { Refusal } from "../../rules/refusal.ts";
import { quote } from "../../rules/text.ts";
import type { Database, Query, Row } from "./database.ts";

/** One connection to one file. After a failure it is opened afresh, so that play resumes with the disk. */
export function sqlite(file: string): Database {
  let connection: Sqlite.Database | undefined;
  const statements = new Map<string, Sqlite.Statement>();

  const close = async (): Promise<void> => {
    statements.clear();
    connection?.close();
    connection = undefined;
  };

  const query: Query = async (sql, values = []) => {
    if (!connection) {
      // Loaded here, so that a platform without its binary still serves local play.
      const { default: Driver } = await import("libsql");
      connection ??= connect(Driver, file);
    }
    try {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      return statement.all([...values]) as Row[];
    } catch (error) {
      await close();
      throw error;
    }
  };

  return {
    name: file,
    query,
    close,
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
  };
}

function connect(Driver: typeof Sqlite, file: string): Sqlite.Database {
  try {
    mkdirSync(dirname(file), { recursive: true });
    // Table ids are invitations, so the file is for its owner alone.
    closeSync(openSync(file, "a", 0o600));
    const connection = new Driver(file);
    // FULL makes each commit wait for the disk.
    connection.exec("pragma busy_timeout = 500; pragma journal_mode = wal; pragma synchronous = full");
    return connection;
  } catch (error) {
    const { code } = error as { code?: string };
    if (code !== "SQLITE_NOTADB" && code !== "EISDIR") throw error;
    throw new Refusal("bad-setup", `${quote(file)} is not a SQLite database. It is left as it is.`);
  }
}
