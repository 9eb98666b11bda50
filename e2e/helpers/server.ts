import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Server {
  /** Ends with a slash. */
  address: string;
  stop(): Promise<void>;
}

/** Runs the built `sixfold serve` on a free port. Unless `flags` name a database, it gets an empty one. */
export async function startServer(...flags: string[]): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), "sixfold-"));
  const child = spawn(process.execPath, [`${DIST}/cli.js`, "serve", "--port", "0", "--no-open", ...flags], {
    env: { ...process.env, SIXFOLD_DATABASE: join(folder, "tables.db") },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return { address: new URL(address).href, stop };
  }
  throw new Error("The server ended without giving its address. Has `npm run build` been run?");
}
