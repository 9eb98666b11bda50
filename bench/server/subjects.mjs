/** The servers that are measured, each as a process of its own on loopback. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { installIn } from "../../scripts/install.mjs";
import { findPostgres, startPostgres } from "../../scripts/postgres.mjs";
import { ROOT } from "../../scripts/run.mjs";
import { atBoardgame, atRelay, atSixfold } from "./players.mjs";

const BENCH = join(ROOT, "bench");
/** No run takes this long, unless it hangs. */
const LONGEST_RUN_MS = 300_000;

/** All the load comes from one address, and faster than people press. */
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(SIXFOLD_|PG[A-Z])/.test(name))),
  NODE_ENV: "production",
  SIXFOLD_CONNECTIONS_PER_ADDRESS: "5000",
  SIXFOLD_TABLES_PER_HOUR: "5000",
  SIXFOLD_MESSAGES_PER_SECOND: "10000",
};

const sixfold = (database) => [
  join(ROOT, "dist/cli.js"),
  "serve",
  "--port=0",
  "--no-open",
  "--database",
  database,
];

/** Each runs `load`, and gives its result with the server's peak memory in `mb`; or nothing, if it is missing. */
export const SUBJECTS = {
  async sqlite(load) {
    // Not in the temporary folder, which may be memory and no disk.
    const folder = mkdtempSync(join(ROOT, "node_modules", ".sixfold-bench-"));
    try {
      return await run(sixfold(join(folder, "tables.db")), atSixfold, load);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
  async postgres(load) {
    const programs = findPostgres();
    if (!programs) return undefined;
    const cluster = await startPostgres(programs);
    try {
      return await run(sixfold(cluster.addressOf("postgres")), atSixfold, load);
    } finally {
      await cluster.remove();
    }
  },
  "boardgame.io"(load) {
    installIn(BENCH);
    return run([join(BENCH, "server/boardgame.cjs")], atBoardgame, load);
  },
  relay: (load) => run([join(BENCH, "server/relay.mjs")], atRelay, load),
};

async function run(args, sitDown, load) {
  const server = spawn(
    process.execPath,
    ["--expose-gc", "--require", join(BENCH, "report-memory.cjs"), ...args],
    {
      env: ENV,
      stdio: ["ignore", "pipe", "pipe", "pipe", "ipc"],
      timeout: LONGEST_RUN_MS,
    },
  );
  const stop = () => server.kill();
  process.once("exit", stop);
  const ended = Promise.all([text(server.stdio[3]), text(server.stderr), once(server, "close")]);
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = /http:\S+/.exec(line);
      const result = await load(
        () => sitDown(address),
        address,
        () => liveMb(server),
      );
      stop();
      return { ...result, mb: (Number((await ended)[0]) * 1024) / 1e6 };
    }
    throw new Error(`${args[0]} did not start. ${(await ended)[1]}`);
  } finally {
    stop();
    process.off("exit", stop);
  }
}

async function liveMb(server) {
  server.send("memory");
  const [bytes] = await once(server, "message");
  return bytes / 1e6;
}
