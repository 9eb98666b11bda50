import type { Database, Row } from "./database.ts";
import { SqliteConnection } from "./sqlite-connection.ts";

/** One file, which is opened when it is first used. */
export function sqlite(file: string): Database {
  let connection: SqliteConnection | undefined;
  let lastJob: Promise<unknown> = Promise.resolve();

  /** One job at a time, or a move could land in another job's transaction and be rolled back with it. */
  function inTurn<Result>(job: (connection: SqliteConnection) => Result | Promise<Result>): Promise<Result> {
    const done = lastJob.then(async () => {
      // Loaded here, so that a platform without its binary still serves local play.
      connection ??= new SqliteConnection((await import("libsql")).default, file);
      return job(connection);
    });
    lastJob = done.catch(() => {});
    return done;
  }

  return {
    name: file,
    items: "json_each(?)",
    query(sql, values): Promise<Row[]> {
      const kind = sql.startsWith("select") ? "read" : "write";
      return inTurn((open) => open.transaction(kind, (query) => query(sql, values)));
    },
    exclusively: (job) => inTurn((open) => open.transaction("write", job)),
    reserve: () => inTurn((open) => open.reserve()),
    async close(): Promise<void> {
      await lastJob;
      const closing = connection;
      connection = undefined;
      closing?.close();
    },
  };
}
