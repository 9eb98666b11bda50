/** Servers that are killed or stopped, and databases that fail. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { optionalProgram } from "../scripts/programs.mjs";
import { nextMove } from "../src/core/game.ts";
import { locateDatabase } from "../src/server/store/locate.ts";
import {
  Client,
  comeBack,
  DONE,
  eventually,
  inStep,
  MATCH,
  pair,
  refused,
  step,
  visit,
} from "./online-client.ts";
import { healthOf, hosted, onPostgres, serve, sqlite } from "./online-helpers.ts";
import { loadApp, ONLY_THE_HINT, WINDOWS } from "./serve-helpers.ts";

/** Nobody is ruined before the test ends. */
async function longMatch(at) {
  const players = await pair(at, { ...MATCH, money: [1_000_000, 1_000_000] });
  await players[0].wish("bet", { amount: 1 });
  await inStep(players);
  return players;
}

/** Moves whenever it is this player's turn, and notes each move that the server confirms. */
function playOn(client, seat, confirmed) {
  let tried = -1;
  const look = async () => {
    const move = nextMove(client.table.position());
    const { n } = client.seen;
    if (move.seat !== seat || n === tried) return;
    tried = n;
    if ((await client.move(move.type)).type === "done") confirmed.push({ ...client.table.moves[n], n, seat });
  };
  client.socket.on("message", look);
  look();
}

/** During the fault, a move is refused and the app is served. After it, play goes on where it was. */
async function outlives(address, players, { fail, mend }) {
  await step(players);
  const { seen } = players[0];
  await fail();
  const [answer] = await Promise.all([
    players[players[0].view.turn].move("throw"),
    eventually(() => healthOf(address)).toBe(503),
  ]);
  expect(answer).toEqual(refused("unavailable", /cannot store/));
  expect(await loadApp(address)).not.toEqual([]);
  expect(players.map((player) => player.seen)).toEqual([seen, seen]);
  await mend();
  await eventually(() => healthOf(address)).toBe(200);
  await step(players);
}

function crashes(store) {
  test("SIGKILL, again and again in busy play, loses, doubles and redraws no move", async () => {
    const database = await store.create();
    const first = await hosted(database);
    let tables = await Promise.all(Array.from({ length: 10 }, () => longMatch([first.address])));
    await first.stop();
    const confirmed = tables.map(() => []);

    for (let kill = 0; kill < 5; kill++) {
      const server = serve(["--database", database]);
      const address = await server.address();
      tables = await Promise.all(
        tables.map((players) => Promise.all(players.map((one) => comeBack(address, one)))),
      );
      const goal = confirmed.flat().length + 50 + kill;
      for (const [index, players] of tables.entries()) {
        for (const [seat, player] of players.entries()) playOn(player, seat, confirmed[index]);
      }
      await eventually(() => confirmed.flat().length).toBeGreaterThan(goal);
      server.child.kill("SIGKILL");
      await Promise.all([server.ended, ...tables.flat().map(({ closed }) => closed)]);
    }

    const { address } = await hosted(database);
    for (const [index, players] of tables.entries()) {
      const { moves } = (await visit(address, players[0].id)).table;
      for (const { table } of players) expect(moves.slice(0, table.moves.length)).toEqual(table.moves);
      expect(confirmed[index].map(({ n }) => moves[n])).toEqual(confirmed[index]);
      expect(new Set(confirmed[index].map(({ n }) => n)).size).toBe(confirmed[index].length);
    }
  });

  test.skipIf(WINDOWS)("SIGTERM in busy play says goodbye, keeps every move and logs nothing", async () => {
    const database = await store.create();
    const server = serve([], { SIXFOLD_DATABASE: database, DATABASE_URL: "never read" });
    const players = await longMatch([await server.address()]);
    const confirmed = [];
    for (const [seat, player] of players.entries()) playOn(player, seat, confirmed);
    await eventually(() => confirmed.length).toBeGreaterThan(20);
    server.child.kill("SIGTERM");
    expect(await server.ended).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^Sixfold is at \S+\n$/),
      stderr: expect.stringMatching(ONLY_THE_HINT),
    });
    for (const player of players) expect((await player.closed).code).toBe(1001);

    // The one file is a whole backup.
    const copy = store.isShared ? database : await store.create();
    if (!store.isShared) copyFileSync(database, copy);
    const { moves } = (await visit((await hosted(copy)).address, players[0].id)).table;
    expect(confirmed.map(({ n }) => moves[n])).toEqual(confirmed);
  });
}

describe("on SQLite", () => {
  crashes(sqlite);

  const prlimit = optionalProgram("prlimit", ["prlimit"]);
  test.skipIf(!prlimit)("a disk that fills up refuses moves until there is room again", async () => {
    const database = await sqlite.create();
    const server = serve(["--database", database]);
    const address = await server.address();
    const players = await pair([address]);
    const limitFiles = (bytes) =>
      execFileSync(prlimit, ["--pid", `${server.child.pid}`, `--fsize=${bytes}:`]);
    // A part of the next commit still fits.
    const fail = () => limitFiles(statSync(`${database}-wal`).size + 100);
    await outlives(address, players, { fail, mend: () => limitFiles("unlimited") });
    expect(await server.printed("stderr", /.* fails.*\n.*works again.*\n$/)).toContain(database);

    server.child.kill("SIGKILL");
    await server.ended;
    expect((await visit((await hosted(database)).address, players[0].id)).table.save()).toEqual(
      players[0].table.save(),
    );
  });
});

onPostgres((store) => {
  crashes(store);

  /** A network between the server and its database, which can hold back the database's answers. */
  async function overCable(database) {
    const lines = [];
    let isHolding = false;
    let cue = "";
    const cable = createServer({ allowHalfOpen: true }, (near) => {
      const far = connect(store.cluster.socket).on("error", () => {});
      near.on("error", () => {}).pipe(far);
      near.on("data", (sent) => cue && sent.includes(cue) && hold(true));
      lines.push({ near, far });
      if (!isHolding) far.pipe(near);
    });
    await once(cable.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      for (const socket of lines.flatMap(Object.values)) socket.destroy();
      cable.close();
    });
    const hold = (isNowHolding) => {
      [isHolding, cue] = [isNowHolding, ""];
      for (const { near, far } of lines) isHolding ? far.unpipe(near) : far.pipe(near);
    };
    const holdAt = (text) => (cue = text);
    return { hold, holdAt, place: database.replace(/@.*\//, `:hunter2@127.0.0.1:${cable.address().port}/`) };
  }

  test("two servers outlive a crash of the database, and hear each other again", async () => {
    const database = await store.create();
    const at = [(await hosted(database)).address, await serve(["--database", database]).address()];
    const players = await pair(at);
    await outlives(at[1], players, { fail: store.cluster.crash, mend: store.cluster.start });
    await step(players);
    await players[1].hangUp();
    await eventually(() => players[0].status.present).toEqual([true, false]);
  });

  test("a server that starts before its database serves the app, and then tables", async () => {
    const database = await store.create();
    await store.cluster.crash();
    let address = "";
    try {
      address = await serve(["--database", database]).address();
      expect([await healthOf(address), (await fetch(address)).status]).toEqual([503, 200]);
      const host = await Client.connect(address);
      expect(await host.greet({ type: "open", invitation: MATCH })).toEqual(refused("unavailable"));
    } finally {
      await store.cluster.start();
    }
    await step(await pair([address]));
  });

  test("a move whose answer is lost is not confirmed, and not drawn again", async () => {
    const database = await store.create();
    const { place, hold, holdAt } = await overCable(database);
    const server = serve(["--database", place]);
    const [ann, bo] = await pair([await server.address()]);
    const witness = await visit((await hosted(database)).address, ann.id);
    holdAt("insert into sixfold_changes");
    expect(await ann.move("throw")).toEqual(refused("unavailable"));
    expect(ann.seen.n).toBe(0);
    hold(false);
    await eventually(() => ann.seen.n).toBe(1);
    await inStep([ann, bo, witness]);
    expect(ann.table.moves).toEqual(witness.table.moves);
    expect(await bo.move("throw")).toEqual(DONE);

    hold(true);
    server.child.kill("SIGTERM");
    const { status, stderr } = await server.ended;
    expect([status, stderr]).toEqual([0, expect.stringMatching(/PostgreSQL at 127.* fails/)]);
    expect(stderr).not.toContain("hunter2");
  });

  test("a move that waits too long for a lock is never stored, and makes nobody late", async () => {
    const database = await store.create();
    const env = { SIXFOLD_PATIENCE_SECONDS: "1" };
    const [ann, bo] = await pair([
      (await hosted(database, env)).address,
      (await hosted(database, env)).address,
    ]);
    const other = await locateDatabase(database);
    onTestFinished(() => other.close());
    await other.exclusively(async (query) => {
      await query("set local idle_in_transaction_session_timeout = 0");
      await query("lock table sixfold_changes in share mode");
      const answer = ann.move("throw");
      await eventually(() => bo.status.overdue).toEqual([true, false]);
      const since = bo.replies.length;
      expect(await answer).toEqual(refused("unavailable"));
      await eventually(() => bo.replies.slice(since).some(({ status }) => status?.overdue[0] === false)).toBe(
        true,
      );
    });
    expect(await ann.move("throw")).toEqual(DONE);
  });

  test("a server that stops says so to the others", async () => {
    const database = await store.create();
    const [staying, leaving] = [await hosted(database), await hosted(database)];
    const [ann] = await pair([staying.address, leaving.address]);
    await eventually(() => ann.status.present).toEqual([true, true]);
    // With the clock held, silence alone would never show it.
    const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
    onTestFinished(() => clock.mockRestore());
    await leaving.stop();
    await eventually(() => ann.status.present).toEqual([true, false]);
  });

  test("the players of a server that is killed are seen to be away, and move to another", async () => {
    const database = await store.create();
    const doomed = serve(["--database", database]);
    const { address } = await hosted(database);
    const [ann, bo] = await pair([address, await doomed.address()]);
    await eventually(() => ann.status.present).toEqual([true, true]);
    doomed.child.kill("SIGKILL");
    await doomed.ended;
    // The clock runs ten times as fast, so that the silence soon counts.
    const now = performance.now.bind(performance);
    const killedAt = now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => killedAt + 10 * (now() - killedAt));
    onTestFinished(() => clock.mockRestore());
    await eventually(() => ann.status.present).toEqual([true, false]);
    await step([ann, await comeBack(address, bo)]);
  });
});
