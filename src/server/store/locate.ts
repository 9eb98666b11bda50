import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import type { Database } from "./database.ts";

/** Stands in for the default database of a user with no home folder, so that local play goes on. */
const NOWHERE: Database = {
  name: "The database",
  items: "",
  addColumn: "",
  query: failForLackOfHome,
  transaction: failForLackOfHome,
  exclusively: failForLackOfHome,
  async close(): Promise<void> {},
};

/** Forms of a database server's address. Taken for a path, one would make a file with a password in its name. */
const ADDRESSES = [
  // A scheme anywhere, but not a Windows drive, which has one letter.
  /\w\w:\/\//,
  // Quotes that no shell took off, "jdbc:…", "user:password@host" and ":memory:".
  /^["'`“‘<:]|^[\w.+@%-]{2,}:|:[^/\\]*@/,
  // "host=… password=…" and "Server=…;Password=…".
  /^[\w ]+=|[\s;?&](password|pwd)\s*=/i,
];

/** The database that --database names: a PostgreSQL address or a SQLite file. Only its own driver is loaded. */
export async function locateDatabase(given: string | undefined): Promise<Database> {
  const place = given?.trim();
  if (place && /^postgres(ql)?:\/\//i.test(place)) return (await import("./postgres.ts")).postgres(place);
  // The text is not repeated, as it may hold a password.
  if (place === "" || ADDRESSES.some((pattern) => pattern.test(place ?? ""))) {
    throw new Refusal(
      "bad-setup",
      "The database must be the path of a file, or an address that begins with postgres://, with no quotes around it.",
    );
  }
  const file = place ? resolve(place) : defaultFile();
  return file ? (await import("./sqlite.ts")).sqlite(file) : NOWHERE;
}

function defaultFile(): string | undefined {
  const folder = dataFolder();
  return folder && join(folder, "sixfold", "tables.db");
}

function dataFolder(): string | undefined {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || inHome("AppData", "Local");
  if (process.platform === "darwin") return inHome("Library", "Application Support");
  return inHome(".local", "share");
}

/** A service or a container may run as a user who has no home folder. */
function inHome(...path: string[]): string | undefined {
  try {
    return homedir() ? join(homedir(), ...path) : undefined;
  } catch {
    return undefined;
  }
}

async function failForLackOfHome(): Promise<never> {
  throw new Error("this user has no home folder to keep it in. Name a file with --database");
}
