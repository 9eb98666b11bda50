/** A move that was told is on disk, whatever happens to the database and to its files. */
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { spawn as spawnInTerminal } from "@lydell/node-pty";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { optionalProgram } from "../scripts/programs.mjs";
import { locateDatabase } from "../src/server/store/locate.ts";
import { Store } from "../src/server/store/store.ts";
import { Client, eventually, open, pair, refused, step, visit } from "./online-client.ts";
import { healthOf, hosted, onBothStores, serve, sql, sqlite } from "./online-helpers.ts";
import { folderWith, loadApp, start, WINDOWS } from "./serve-helpers.ts";

/** Each table, with a column that its statements need. */
const COLUMNS = { sixfold_schema: "version", sixfold_tables: "visited_at", sixfold_changes: "step" };

async function movesAfterRestart(database, { id }) {
  return (await visit((await hosted(database)).address, id)).table.moves.length;
}

/** A server with a table at which three moves have been made. */
async function threeMovesOn(database) {
  const server = serve(["--database", database]);
  const address = await server.address();
  const players = await pair([address]);
  for (const _ of [1, 2, 3]) await step(players);
  const stop = (signal = "SIGTERM") => server.child.kill(signal) && server.ended;
  return { server, address, players, stop, tryMove: () => players[1].move("throw") };
}

onBothStores((kind) => {
  const FAULTS = {
    async "a lock"(place, during) {
      const other = await locateDatabase(place);
      await other.exclusively(async (query) => {
        if (kind.isShared) await query(`lock table ${Object.keys(COLUMNS)}`);
        await during();
      });
      await other.close();
    },
    async "an error"(place, during) {
      const rename = (table, from, to) => sql(place, `alter table ${table} rename column ${from} to ${to}`);
      for (const [table, column] of Object.entries(COLUMNS)) await rename(table, column, "away");
      await during();
      for (const [table, column] of Object.entries(COLUMNS)) await rename(table, "away", column);
    },
  };
  const USES = {
    "the health check": (store) => store.isWell(),
    "a move": (store) => store.tables.append("other", 0, {}),
    "a visit": (store) => store.tables.noteVisit("other"),
    "a reading": (store) => store.tables.changesFrom("table", 0),
    "the search for a match": (store) => store.latestMatch("table"),
    "a sweep": (store) => store.tables.deleteUnvisited(Date.now() + 1000, async () => {}),
    "a scrubbing": (store) => store.scrub(),
    "the migration": (store) => store.open(true),
  };
  const cases = Object.keys(FAULTS).flatMap((fault) => Object.keys(USES).map((use) => [fault, use]));

  test.each(cases)("after %s at %s, every move is there at the next start", async (fault, use) => {
    const place = await kind.create();
    if (kind.isShared) await sql(place, `alter database ${place.split("/").at(-1)} set lock_timeout = 50`);
    const started = async () => new Store(await locateDatabase(place), () => {});
    let store = await started();
    await store.tables.noteVisit("stale");
    await sql(place, "insert into sixfold_remains values (1)");
    for (const n of [0, 1, 2]) await store.tables.append("table", n, {});
    if (use === "the migration") store = await store.close().then(started);
    await FAULTS[fault](place, () => USES[use](store).catch(() => {}));

    for (const n of [3, 4, 5, 6, 7, 8]) expect(await store.tables.append("table", n, {})).toBe(true);
    // Before the stop too, as a server may be killed.
    expect(await sql(place, "select step from sixfold_changes")).toHaveLength(9);
    store = await store.close().then(started);
    expect(await store.tables.changesFrom("table", 0)).toHaveLength(9);
    await store.close();
  });

  test("the health check fails where moves alone have no room, and leaves nothing behind", async () => {
    const place = await kind.create();
    const store = new Store(await locateDatabase(place), () => {});
    onTestFinished(() => store.close());
    expect(await store.isWell()).toBe(true);
    expect(await sql(place, "select * from sixfold_changes")).toEqual([]);
    await sql(
      place,
      kind.isShared
        ? "alter table sixfold_changes add check (false)"
        : "create trigger no_room before insert on sixfold_changes begin select raise(abort, 'full'); end",
    );
    expect(await store.isWell()).toBe(false);
  });
});

describe("one SQLite file", () => {
  test("is flushed past the drive's cache, which macOS does only if asked", async () => {
    expect(await sql(await sqlite.create(), "pragma fullfsync")).toEqual([{ fullfsync: 1 }]);
  });

  test("has one server, under any name, and the next takes over once that is killed", async () => {
    const database = await sqlite.create();
    const { players, stop } = await threeMovesOn(database);
    const alias = WINDOWS ? database : await sqlite.create();
    if (!WINDOWS) symlinkSync(database, alias);
    const second = serve(["--database", alias]);
    const address = await second.address();
    await second.printed("stderr", /another Sixfold server.*local play goes on/);
    expect(await loadApp(address)).not.toEqual([]);
    expect(await healthOf(address)).toBe(503);
    const greeting = { type: "visit", table: players[0].id };
    expect(await (await Client.connect(address)).greet(greeting)).toEqual(refused("unavailable"));
    await step(players);

    await stop("SIGKILL");
    expect((await visit(address, players[0].id)).table.moves).toHaveLength(4);
  });

  test.each([
    ["is unknown", "() => { throw new Error('ENOENT') }"],
    ["is blank", "() => ''"],
  ])("is not needed for local play if the home folder %s", async (_, homedir) => {
    const code = `import os from "node:os"; import { syncBuiltinESMExports } from "node:module";
      os.homedir = ${homedir}; syncBuiltinESMExports();`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(code)}`;
    const server = serve([], { NODE_OPTIONS, SIXFOLD_DATABASE: "", XDG_DATA_HOME: "", LOCALAPPDATA: "" });
    expect(await loadApp(await server.address())).not.toEqual([]);
    expect(await healthOf(await server.address())).toBe(503);
    await server.printed("stderr", /no home folder.*--database.*local play goes on/);
  });
});

describe.skipIf(WINDOWS)("the SQLite file's server", () => {
  const prlimit = optionalProgram("prlimit", ["prlimit"]);
  const limitFiles = ({ child }, bytes) =>
    execFileSync(prlimit, ["--pid", `${child.pid}`, `--fsize=${bytes}:`]);
  const leftInLog = (database) => ({
    status: 1,
    stderr: expect.stringContaining(`The latest moves are still in ${database}-wal`),
  });

  test("leaves a whole backup when its terminal closes", async () => {
    const [database, copy] = [await sqlite.create(), await sqlite.create()];
    const { players, stop } = await threeMovesOn(database);
    expect((await stop("SIGHUP")).status).toBe(0);
    copyFileSync(database, copy);
    expect(await movesAfterRestart(copy, players[0])).toBe(3);
  });

  test("ends with status 0 when its terminal is really gone", async () => {
    const args = ["dist/cli.js", "--port", "0", "--no-open", "--database", await sqlite.create()];
    const terminal = spawnInTerminal(process.execPath, args, {});
    terminal.onData((text) => text.includes("Ctrl-C") && terminal.destroy());
    expect(await new Promise((resolve) => terminal.onExit(resolve))).toMatchObject({
      exitCode: 0,
      signal: 0,
    });
  });

  test.skipIf(!prlimit)("is unwell on a disk with next to no room, and says so when it stops", async () => {
    const database = await sqlite.create();
    const { server, address, players, stop } = await threeMovesOn(database);
    limitFiles(server, statSync(`${database}-wal`).size + 6000);
    expect(await healthOf(address)).toBe(503);
    limitFiles(server, statSync(database).size);
    expect(await stop()).toMatchObject(leftInLog(database));
    expect(await movesAfterRestart(database, players[0])).toBe(3);
  });

  test("fails to stop cleanly while a reader keeps moves in the log", async () => {
    const database = await sqlite.create();
    const { players, stop } = await threeMovesOn(database);
    const reader = new Sqlite(database);
    reader.exec("begin; select * from sixfold_changes");
    await step(players);
    expect(await stop()).toMatchObject(leftInLog(database));
    reader.close();
    expect(await movesAfterRestart(database, players[0])).toBe(4);
  });

  test.each([
    ["its folder is deleted", (file) => rmSync(dirname(file), { recursive: true })],
    ["its log is deleted", (file) => rmSync(`${file}-wal`)],
    ["its lock is deleted", (file) => rmSync(`${file}-lock`, { force: true })],
    ["a copy takes its place", (file) => copyFileSync(file, `${file}2`) ?? renameSync(`${file}2`, file)],
  ])("refuses moves once %s", async (_, harm) => {
    const database = await sqlite.create();
    const { server, address, tryMove } = await threeMovesOn(database);
    harm(database);
    expect(await tryMove()).toEqual(refused("unavailable"));
    expect(await healthOf(address)).toBe(503);
    await server.printed("stderr", /deleted or replaced/);
  });

  test("goes on when a folder that was moved away is back", async () => {
    const database = await sqlite.create();
    const { players, stop, tryMove } = await threeMovesOn(database);
    const away = `${folderWith({})}/away`;
    renameSync(dirname(database), away);
    expect(await tryMove()).toEqual(refused("unavailable"));
    renameSync(away, dirname(database));
    await step(players);
    await stop("SIGKILL");
    expect(await movesAfterRestart(database, players[0])).toBe(4);
  });

  // Root may write to anything, unless it gives that up.
  const isRoot = process.getuid?.() === 0;
  const setpriv = isRoot && optionalProgram("setpriv", ["setpriv"]);
  test.skipIf(isRoot && !setpriv)("works as soon as a read-only file is writable again", async () => {
    const database = await sqlite.create();
    await (await threeMovesOn(database)).stop("SIGKILL");
    for (const ending of ["", "-wal", "-shm"]) chmodSync(database + ending, 0o400);
    const address = await start([
      ...(isRoot ? [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"] : []),
      ...[process.execPath, "dist/cli.js", "--port", "0", "--no-open", "--database", database],
    ]).address();
    expect(await healthOf(address)).toBe(503);
    chmodSync(database, 0o600);
    await eventually(() => healthOf(address)).toBe(200);
    await open(address);
  });
});
