/** What is deleted leaves the database and its files, and nothing else does. */
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import Sqlite from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { readSettings } from "../src/server/settings.ts";
import { locateDatabase } from "../src/server/store/locate.ts";
import { MIGRATIONS, migrate } from "../src/server/store/migrations.ts";
import { Store } from "../src/server/store/store.ts";
import {
  boardOf,
  codeOf,
  follow,
  gameOf,
  guessesOf,
  joinClass,
  labelsOf,
  openClass,
  send,
  statusOf,
  teach,
  visitClass,
  wish,
} from "./class-client.ts";
import { DONE, eventually, MATCH, open, refused } from "./online-client.ts";
import { hosted, onBothStores, ranFor, serve, sql, sqlite } from "./online-helpers.ts";

const DAY_MS = 86_400_000;

/** Every name of the form "Gone 1" or "Kept 1" that can be read in the rows of PostgreSQL, or the files of SQLite. */
async function namesIn(database, word) {
  const stored = database.startsWith("postgres:")
    ? JSON.stringify(
        await sql(
          database,
          "select change from sixfold_class_changes union all select change from sixfold_changes",
        ),
      )
    : readdirSync(dirname(database))
        .filter((name) => /\.db(-wal)?$/.test(name))
        .map((name) => readFileSync(join(dirname(database), name), "latin1"))
        .join();
  return [...new Set(stored.match(new RegExp(`${word} \\d+`, "g")))].sort();
}

async function classOf(address, names) {
  const teacher = await openClass(address);
  const pupils = [];
  for (const name of names) pupils.push(await joinClass(address, teacher, name));
  return { teacher, pupils };
}

const thirty = Array.from({ length: 30 }, (_, n) => `Gone ${n}`);

onBothStores((store) => {
  test("a deleted class, a removed pupil and a mended name are erased under a running server", async () => {
    const database = await store.create();
    const address = await serve(["--database", database]).address();
    const deleted = await classOf(address, thirty);
    const { teacher, pupils } = await classOf(address, ["Gone 30", "Gone 31", "Kept 1"]);
    for (const pupil of pupils) await send(pupil, gameOf(7));
    expect(await namesIn(database, "Gone")).toHaveLength(32);
    await wish(deleted.teacher, "delete");
    await wish(teacher, "remove-pupil", { pupil: 1 });
    await wish(pupils[1], "rename", { name: "Kept 2" });
    await eventually(() => namesIn(database, "Gone")).toEqual([]);
    expect(await namesIn(database, "Kept")).toEqual(["Kept 1", "Kept 2"]);
    expect(await send(pupils[2], gameOf(8))).toEqual(DONE);
  });

  // Only SQLite's server must have erased all by the time that it has stopped.
  test.each(store.isShared ? ["SIGKILL"] : ["SIGTERM", "SIGKILL"])(
    "%s right after a deletion leaves no name for long",
    async (signal) => {
      const database = await store.create();
      const server = serve(["--database", database]);
      await wish((await classOf(await server.address(), thirty.slice(0, 5))).teacher, "delete");
      server.child.kill(signal);
      await server.ended;
      if (signal === "SIGKILL") await hosted(database);
      await eventually(() => namesIn(database, "Gone")).toEqual([]);
    },
  );

  test("labels tell look-alikes apart, and outlast the erasing of the names that they came from", async () => {
    const database = await store.create();
    const first = await hosted(database);
    // The last two begin with a Greek letter, and hold a space of no width.
    const { teacher } = await classOf(first.address, [
      "Zed",
      "Zed",
      "Zed (2)",
      "ZED",
      "Ζed",
      "Z\u200bed",
      "Gone 1",
    ]);
    const labels = ["Zed #2", "Zed (2) #2", "ZED #3", "Ζed #4", "Z\u200bed #5"];
    for (const pupil of [1, 7]) await wish(teacher, "remove-pupil", { pupil });
    expect(labelsOf(teacher)).toEqual(labels);
    await first.stop();
    const { address } = await hosted(database);
    await eventually(() =>
      sql(database, "select 1 from sixfold_class_changes where change like '%Gone%'"),
    ).toEqual([]);
    expect(labelsOf(await teach(address, codeOf(teacher), teacher.key))).toEqual(labels);
  });

  test("an upgrade erases the pupils whom version 2 removed", async () => {
    const database = await store.create();
    const old = await locateDatabase(database);
    await migrate(old, MIGRATIONS.slice(0, 2));
    const entries = [
      { type: "join", pupil: 1, name: "Gone 1", holder: "a" },
      { type: "join", pupil: 2, name: "Kept 1", holder: "b" },
      { type: "join", pupil: 3, name: "Gone 1", holder: "c" },
      { pupil: 3, type: "remove-pupil" },
      { pupil: 1, type: "remove-pupil" },
    ];
    for (const [step, entry] of entries.entries())
      await old.query("insert into sixfold_class_changes values ('c', ?, ?)", [
        step,
        JSON.stringify({ entries: [entry] }),
      ]);
    await old.close();
    await hosted(database);
    await eventually(() => namesIn(database, "Gone")).toEqual([]);
    expect(await namesIn(database, "Kept")).toEqual(["Kept 1"]);
    const [{ change }] = await sql(database, "select change from sixfold_class_changes where step = 2");
    expect(JSON.parse(change).entries).toMatchObject([{ name: "", nth: 2 }]);
  });

  test("a class is kept for 120 days on which a server ran, and then erased as a table is", async () => {
    const database = await store.create();
    const first = await hosted(database);
    await open(first.address, { ...MATCH, host: { name: "Gone 1" } });
    const [old, recent] = [
      await classOf(first.address, ["Gone 2"]),
      await classOf(first.address, ["Kept 1"]),
    ];
    expect(old.teacher.replies[0].keepDays).toBe(120);
    await first.stop();
    const ago = (days) => Date.now() - days * DAY_MS;
    await sql(database, "update sixfold_tables set visited_at = ?", [ago(31)]);
    await sql(database, "update sixfold_classes set visited_at = ?", [ago(121)]);
    await sql(database, "update sixfold_classes set visited_at = ? where id = ?", [
      ago(119),
      codeOf(recent.teacher),
    ]);
    await ranFor(database, 200);
    await hosted(database);
    await eventually(() => namesIn(database, "Gone")).toEqual([]);
    expect(await namesIn(database, "Kept")).toEqual(["Kept 1"]);
  });

  test("a holiday costs nothing, and a day counts once however often a server starts", async () => {
    const kept = new Store(await locateDatabase(await store.create()), () => {});
    onTestFinished(() => kept.close());
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const settings = readSettings({ SIXFOLD_KEEP_DAYS: "2" });
    for (const logs of [kept.tables, kept.classes])
      await Promise.all([logs.noteVisit("a"), logs.append("a", 0, { entries: [] })]);
    const leftAfter = async (days) => {
      vi.setSystemTime(Date.now() + days * DAY_MS);
      await kept.expire(settings);
      return [...(await kept.tables.changesFrom("a", 0)), ...(await kept.classes.changesFrom("a", 0))].length;
    };
    const left = [];
    for (const days of [0, 400, 0, 0, 31, 0, 1]) left.push(await leftAfter(days));
    expect(left).toEqual([2, 2, 2, 2, 2, 2, 0]);
  });
});

test("no copy of a name stays in the file, however its rows have moved between pages", async () => {
  const database = await sqlite.create();
  const store = new Store(await locateDatabase(database), () => {});
  onTestFinished(() => store.close());
  const owners = fc.sample(fc.nat(19), { seed: 6, numRuns: 1500 });
  const joinOf = (id, n) => ({ type: "join", pupil: n, name: `${id % 4 ? "Gone" : "Kept"} ${n}` });
  await Promise.all(owners.map((id, n) => store.classes.append(`${id}`, n, { entries: [joinOf(id, n)] })));
  for (const id of new Set(owners.filter((id) => id % 4))) {
    await store.classes.append(`${id}`, owners.length, { entries: [{ type: "delete" }] });
    await store.eraseNames();
  }
  await store.scrub();
  expect(await namesIn(database, "Gone")).toEqual([]);
  expect(await namesIn(database, "Kept")).toHaveLength(owners.filter((id) => id % 4 === 0).length);
});

test("a reader puts erasing off with a word, and loses nobody a game", async () => {
  const database = await sqlite.create();
  const server = serve(["--database", database]);
  const { teacher, pupils } = await classOf(await server.address(), ["Gone 1", "Ann"]);
  const reader = new Sqlite(database);
  reader.exec("begin; select * from sixfold_class_changes");
  await wish(teacher, "remove-pupil", { pupil: 1 });
  await server.printed("stderr", /Deleted names are still in .*another program/);
  expect(await send(pupils[1], gameOf(6))).toEqual(DONE);
  reader.exec("commit");
  reader.close();
  await eventually(() => namesIn(database, "Gone")).toEqual([]);
  server.child.kill("SIGKILL");
  await server.ended;
  expect(boardOf(await teach((await hosted(database)).address, codeOf(teacher), teacher.key))).toEqual([
    "Ann 6",
  ]);
});

test("the sample of version 3 opens whole", async () => {
  const database = await sqlite.create();
  copyFileSync(new URL("../samples/server-v3.db", import.meta.url), database);
  const [{ id }] = await sql(database, "select id from sixfold_classes");
  const { address } = await hosted(database);
  const teacher = await teach(address, id, "e".repeat(32), ["f".repeat(32)]);
  expect(labelsOf(teacher)).toEqual(["Zed #2", "مريم #1", "Bo #1"]);
  expect(boardOf(teacher)).toEqual(["Zed 8", "مريم 13", "Bo 6", "Bo 7", "Bo 0"]);
  expect(guessesOf(teacher)).toEqual(["Bo two-dice 8", "Bo ruin 30"]);
  expect(follow(teacher)).toMatchObject({ title: "7b", experiment: "ruin", revealed: new Set(["two-dice"]) });
  expect(statusOf(await visitClass(address, id, "d".repeat(32))).name).toBe("Bo");
  const removed = await visitClass(address, id, "b".repeat(32));
  expect(statusOf(removed).wasRemoved).toBe(true);
  expect(await wish(removed, "rename", { name: "Zed" })).toEqual(refused("no-seat"));
});
