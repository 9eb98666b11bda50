import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Refusal } from "../../rules/refusal.ts";
import type { Database } from "./database.ts";

/** The database that --database names: a PostgreSQL address or a SQLite file. Only its own driver is loaded. */
export async function locateDatabase(given: string | undefined): Promise<Database> {
  const place = given?.trim();
  if (place && /^postgres(ql)?:\/\//i.test(place)) return (await import("./postgres.ts")).postgres(place);
  // The text is not repeated, as it may hold a password.
  if (place === "" || /^[a-z][a-z\d+.-]+:\/|^:memory:$/i.test(place ?? "")) {
    throw new Refusal(
      "bad-setup",
      "The database must be the path of a file, or an address that begins with postgres://.",
    );
  }
  return (await import("./sqlite.ts")).sqlite(
    place ? resolve(place) : join(dataFolder(), "sixfold", "tables.db"),
  );
}

function dataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return join(homedir(), ".local", "share");
}
