/** The PostgreSQL driver: its connections, its notifications, and what an address says about TLS. */
import { Socket } from "node:net";
import pg from "pg";
import { Refusal } from "../../core/refusal.ts";
import { isLoopback } from "../../online/protocol.ts";
import type { Database, Listener, Query } from "./database.ts";

const CHANNEL = "sixfold";
/** Any number will do, as long as every server uses the same. */
const LOCK = 6166;
const RELISTEN_MS = 1000;
const CHECK_MS = 10_000;
const GOODBYE_MS = 500;

/** Under the five seconds after which a browser gives a move up. */
const TIMEOUTS = { connectionTimeoutMillis: 3000, query_timeout: 4000, keepAlive: true };
/** The database gives up before the driver does, or a write could be stored long after it was refused. */
const GIVE_UP_FIRST = "set statement_timeout = 3500";
/** If a server loses its network in mid-transaction, its locks are freed before other servers' queries time out. */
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
    addColumn: "add column if not exists",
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

const WITHOUT_TLS = "To send the password and the players' names in the clear, add sslmode=disable";

interface Address {
  /** What to call it in a message. It holds no password. */
  name: string;
  /** The address for the driver, with TLS settled. */
  connectionString: string;
}

/** Another computer is reached by verified TLS, unless the address or PGSSLMODE asks for less. */
export function readAddress(address: string, env = process.env): Address {
  const given = new URLSearchParams(/\?(.*)/s.exec(address)?.[1]);
  // Of two parameters with one name, the later counts.
  const plus = (parameters: string): string => `${address}${address.includes("?") ? "&" : "?"}${parameters}`;
  // The driver would take "system" for a file. With none named, it trusts the public authorities.
  const isSystem = given.get("sslrootcert") === "system";
  const withMode = (mode: string): string => plus(`sslmode=${mode}${isSystem ? "&sslrootcert=" : ""}`);

  const { host, port, database = "" } = clientFor(withMode("verify-full"));
  // A bare #, / or ? ends a password early, and its rest would be printed as the database's name.
  if (address.includes("#") || [database, ...given.keys()].join().includes("@")) throw notValid();
  const name = `PostgreSQL at ${host}:${port}/${database}`;

  const mode = given.get("sslmode") || env.PGSSLMODE;
  if (!mode && !isSystem && isOnThisComputer(host)) return { name, connectionString: address };
  const asksForLess = mode === "disable" || mode === "no-verify";
  return { name, connectionString: withMode(asksForLess ? mode : "verify-full") };
}

/** What to do about a failure, if TLS is its cause. */
function tlsAdvice({ message, code = "" }: NodeJS.ErrnoException): string | undefined {
  if (/does not support SSL/.test(message))
    return `Turn on TLS in PostgreSQL. ${WITHOUT_TLS} to its address.`;
  if (!/CERT|SIGNATURE|_SSL_|_TLS_/.test(code)) return undefined;
  return (
    "Its address must name a host that is in its certificate, and an authority of your own " +
    `with sslrootcert=FILE. ${WITHOUT_TLS}.`
  );
}

/** A name under "localhost" is left out, as a system may ask the network for it. */
function isOnThisComputer(host: string): boolean {
  return host.startsWith("/") || host === "::1" || (isLoopback(host) && !host.endsWith(".localhost"));
}

/** Making a client reads the address and its files, and connects to nothing. */
function clientFor(connectionString: string): pg.Client {
  try {
    return new pg.Client({ connectionString });
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    // Only a file's error is passed on. The others may repeat the address, with its password.
    throw syscall ? new Refusal("bad-setup", message) : notValid();
  }
}

function notValid(): Refusal {
  return new Refusal(
    "bad-setup",
    "The database's address is not valid. It looks like postgres://user:password@host:5432/name, " +
      "with %23, %2F and %3F for a #, / or ? in the password.",
  );
}
