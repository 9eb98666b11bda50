import { Socket } from "node:net";
import pg from "pg";
import type { Database, Listener, Query } from "./database.ts";
import { readAddress, tlsAdvice } from "./postgres-address.ts";

const CHANNEL = "sixfold";
/** Any number will do, as long as every server uses the same. */
const LOCK = 6166;
const RELISTEN_MS = 1000;
const CHECK_MS = 10_000;
const GOODBYE_MS = 500;

/** Under the five seconds after which a browser gives a move up. */
const TIMEOUTS = { connectionTimeoutMillis: 3000, query_timeout: 4000, keepAlive: true };
/** Or a write that waits for a lock would be stored long after it was refused. */
const GIVE_UP_FIRST = "set statement_timeout = 3500";
/** A server that loses its network in mid-transaction gives up its locks before those who wait for them give up. */
const BEGIN = "begin; set local idle_in_transaction_session_timeout = 3000";

export function postgres(address: string): Database {
  const sockets = new Set<Socket>();
  const stream = (): Socket => {
    const socket = new Socket().on("close", () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  };
  const { name, connectionString } = readAddress(address);
  const config = { connectionString, application_name: "sixfold", stream, ...TIMEOUTS };
  const pool = new pg.Pool({ ...config, max: 5, onConnect: (client) => client.query(GIVE_UP_FIRST) });
  // A connection that dies while idle is replaced by the next query, which reports the cause.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const query = queryOn(pool);
  let stopListening = (): void => {};

  async function transaction(job: (query: Query) => Promise<void>): Promise<void> {
    const client = await pool.connect();
    try {
      await client.query(BEGIN);
      await job(queryOn(client));
      await client.query("commit");
      client.release();
    } catch (error) {
      // Dropping the connection rolls back.
      client.release(true);
      throw error;
    }
  }

  return {
    name,
    items: "json_array_elements(?)",
    query,
    transaction,
    exclusively: (job) =>
      transaction(async (own) => {
        await own(`select pg_advisory_xact_lock(${LOCK})`);
        await job(own);
      }),
    advise: tlsAdvice,
    channel: {
      listen(listener): void {
        stopListening = keepListening(config, listener);
      },
      async publish(message): Promise<void> {
        await query("select pg_notify(?, ?)", [CHANNEL, message]);
      },
    },
    async close(): Promise<void> {
      stopListening();
      // A database that has gone silent must not keep the process alive.
      setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, GOODBYE_MS).unref();
      await pool.end();
    },
  };
}

function queryOn(connection: pg.Pool | pg.PoolClient): Query {
  return async (sql, values = []) => {
    let count = 0;
    const numbered = sql.replace(/\?/g, () => `$${++count}`);
    return (await connection.query(numbered, [...values])).rows;
  };
}

/** Listens on a connection of its own, and replaces it whenever it fails. Gives a function that stops it. */
function keepListening(config: pg.ClientConfig, listener: Listener): () => void {
  let client: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;

  const stop = (): void => {
    clearTimeout(timer);
    client?.end().catch(() => {});
    client = undefined;
  };

  const start = (): void => {
    const own = new pg.Client(config);
    client = own;
    const retry = (): void => {
      if (client !== own) return;
      stop();
      timer = setTimeout(start, RELISTEN_MS);
    };
    // Listening again changes nothing, and shows up a connection that has died in silence.
    const listen = async (): Promise<void> => {
      await own.query(`listen ${CHANNEL}`);
      if (client === own) timer = setTimeout(() => listen().catch(retry), CHECK_MS);
    };
    own.on("error", retry).on("notification", ({ payload }) => listener.hear(payload ?? ""));
    own.connect().then(listen).then(listener.resume, retry);
  };

  start();
  return stop;
}
