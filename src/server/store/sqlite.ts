import { queue } from "../../core/queue.ts";
import type { Database, Row } from "./database.ts";
import { SqliteConnection } from "./sqlite-connection.ts";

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
