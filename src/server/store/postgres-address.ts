/** What a postgres:// address means: where the database is, and how the connection to it is protected. */
import pg from "pg";
import { Refusal } from "../../core/refusal.ts";
import { isLoopback } from "../../referee/loopback.ts";

const WITHOUT_TLS = "To send the password and the players' names in the clear, add sslmode=disable";

export interface Address {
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

/** The way out of a failure, if TLS is its cause. */
export function tlsAdvice({ message, code = "" }: NodeJS.ErrnoException): string | undefined {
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
    if (!syscall) throw notValid();
    throw new Refusal(
      "bad-setup",
      `A file that the database's address names in sslrootcert, sslcert or sslkey cannot be read: ${message}.`,
    );
  }
}

function notValid(): Refusal {
  return new Refusal(
    "bad-setup",
    "The database's address is not valid. It looks like postgres://user:password@host:5432/name, " +
      "with %23, %2F and %3F for a #, / or ? in the password.",
  );
}
