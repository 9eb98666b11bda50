import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export interface Server {
  /** Ends with a slash. */
  address: string;
  stop(): Promise<void>;
}

/** Runs the built `sixfold serve` on a free port. */
export async function startServer(...flags: string[]): Promise<Server> {
  const child = spawn(process.execPath, [`${DIST}/cli.js`, "serve", "--port", "0", "--no-open", ...flags], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return { address: new URL(address).href, stop };
  }
  throw new Error("The server ended without giving its address. Has `npm run build` been run?");
}
