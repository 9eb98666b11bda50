/** Where tables are kept, and for how long. */
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import Sqlite from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { newLobby } from "../src/online/table/lobby.ts";
import { Rooms } from "../src/server/rooms/rooms.ts";
import { readSettings } from "../src/server/settings.ts";
import { locateDatabase } from "../src/server/store/locate.ts";
import { migrate } from "../src/server/store/migrations.ts";
import { Store } from "../src/server/store/store.ts";
import { Client, eventually, MATCH, open, pair, refused, step, visit } from "./online-client.ts";
import { healthOf, hosted, onBothStores, onPostgres, ranFor, serve, sql, sqlite } from "./online-helpers.ts";
import { folderWith, listening, WINDOWS } from "./serve-helpers.ts";

const DAY_MS = 86_400_000;
const lobby = newLobby(MATCH, "holder");
const age = (database, table, days) =>
  sql(database, "update sixfold_tables set visited_at = ? where id = ?", [Date.now() - days * DAY_MS, table]);

onBothStores((kind) => {
  async function connected() {
    const database = await locateDatabase(await kind.create());
    onTestFinished(() => database.close());
    return database;
  }

  test("migrations run once each, in order, and all or nothing", async () => {
    const database = await connected();
    const released = [["create table kept (a integer)", "insert into kept values (1)"]];
    const next = ["update kept set a = a + 1"];
    const state = () => database.query("select version, a from sixfold_schema, kept");
    await migrate(database, released);
    await expect(migrate(database, [...released, next, ["not sql"]])).rejects.toThrow(/syntax/);
    expect(await state()).toEqual([{ version: 1, a: 1 }]);
    for (const _ of [1, 2]) await migrate(database, [...released, next]);
    expect(await state()).toEqual([{ version: 2, a: 2 }]);
  });

  test("a newer schema is refused, and left as it is", async () => {
    const database = await kind.create();
    await (await hosted(database)).stop();
    await sql(database, "update sixfold_schema set version = 99");
    const result = await serve(["--database", database]).ended;
    expect(result).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^.*newer Sixfold.*99.*\n$/),
    });
    expect(await sql(database, "select version from sixfold_schema")).toEqual([{ version: 99 }]);
  });

  test("a step is written once, also within one commit", async () => {
    const store = new Store(await connected(), () => {});
    const append = (table, step, mark) => store.tables.append(table, step, { mark });
    const written = await Promise.all([
      append("b", 0, 1),
      append("a", 0, 2),
      append("b", 0, 3),
      append("b", 1, 4),
    ]);
    expect([...written, await append("b", 1, 5)]).toEqual([true, true, false, true, false]);
    expect((await store.tables.changesFrom("b", 0)).map(({ change }) => change.mark)).toEqual([1, 4]);
  });

  test("an idle table leaves memory, and one with a visitor stays", async () => {
    const store = new Store(await connected(), () => {});
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
    onTestFinished(() => vi.useRealTimers());
    const settings = readSettings({});
    const rooms = new Rooms(store, settings, () => {});
    const [idle, busy] = [await rooms.createTable(lobby), await rooms.createTable(lobby)];
    busy.enter({ holder: "holder", send() {} }, []);
    const inMemory = () =>
      Promise.all([idle, busy].map(async (room) => (await rooms.findTable(room.id)) === room));
    vi.advanceTimersByTime(299_000);
    expect(await inMemory()).toEqual([true, true]);
    vi.advanceTimersByTime(3000);
    expect(await inMemory()).toEqual([false, true]);
  });

  test("a table is deleted after 30 days with no visit, by a server that has its port", async () => {
    const database = await kind.create();
    const first = await hosted(database);
    const [old, recent] = [await open(first.address), await open(first.address)];
    await first.stop();
    await ranFor(database, 40);
    await age(database, old.id, 31);
    await age(database, recent.id, 29);
    const left = () =>
      sql(database, "select id from sixfold_tables union all select table_id from sixfold_changes");

    await serve(["--database", database, "--port", `${await listening()}`]).ended;
    expect(await left()).toHaveLength(4);
    const address = await serve(["--database", database]).address();
    await eventually(left).toEqual([{ id: recent.id }, { id: recent.id }]);
    const late = await Client.connect(address);
    expect(await late.greet({ type: "visit", table: old.id })).toEqual(refused("no-table", /30 days/));
  });

  test("a damaged table is refused, and others play on", async () => {
    const database = await kind.create();
    const first = await hosted(database);
    const [ann] = await pair([first.address]);
    await first.stop();
    await sql(database, "update sixfold_changes set change = '{' where step = 1");
    const server = serve(["--database", database]);
    const address = await server.address();
    expect(await (await Client.connect(address)).greet({ type: "visit", table: ann.id })).toEqual(
      refused("no-table", /damaged/),
    );
    expect(await server.printed("stderr", /Table .* is damaged/)).not.toContain(ann.id);
    await step(await pair([address]));
  });
});

onPostgres((kind) => {
  test("servers that start at once on an empty database all work", async () => {
    const database = await kind.create();
    const at = await Promise.all([0, 1, 2].map(() => serve(["--database", database]).address()));
    for (const address of at) await eventually(() => healthOf(address)).toBe(200);
    await visit(at[1], (await open(at[0])).id);
    expect(await sql(database, "select version from sixfold_schema")).toEqual([{ version: 3 }]);
  });
});

describe("the SQLite file", () => {
  test("waits for the disk at each commit", async () => {
    expect(await sql(await sqlite.create(), "pragma synchronous")).toEqual([{ synchronous: 2 }]);
  });

  test("is not touched by a server that does not get its port", async () => {
    const database = await sqlite.create();
    await serve(["--database", database, "--port", `${await listening()}`]).ended;
    expect(existsSync(database)).toBe(false);
  });

  test("of version 1 opens, and its match goes on", async () => {
    const database = await sqlite.create();
    copyFileSync(new URL("../samples/server-v1.db", import.meta.url), database);
    const [{ id }] = await sql(database, "select id from sixfold_tables");
    const { address } = await hosted(database);
    const [ann, bo] = await Promise.all(
      ["a", "b"].map((digit) => visit(address, id, { key: digit.repeat(32) })),
    );
    expect(bo.status).toMatchObject({ seat: 1, offer: { seat: 0, amount: 40 }, leaving: [false, true] });
    expect(ann.view).toMatchObject({
      players: [
        { name: "Ann", money: 110 },
        { name: "Bo 🐺", money: 90 },
      ],
      bet: 10,
      turn: 1,
      throws: [[[4, 2]], []],
      gamesSettled: 1,
    });
    await step([ann, bo]);
  });

  test.each([
    ["a text", (folder) => join(folder, "notes.txt")],
    [
      "another program's database",
      (folder) => {
        new Sqlite(join(folder, "other.db")).exec("create table notes (text)");
        return join(folder, "other.db");
      },
    ],
  ])("is refused and left alone if it is %s", async (_, make) => {
    const file = make(folderWith({ "notes.txt": "Dear diary\n" }));
    const before = readFileSync(file);
    const stderr = `error: ${file} is not a Sixfold database. It is left as it is.\n`;
    expect(await serve(["--database", file]).ended).toEqual({ status: 2, stdout: "", stderr });
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  test.each([
    "",
    ":memory:",
    "mysql://ann:hunter2@127.0.0.1/x",
    "postgres://ann:hunter2@[/x",
    "postgres://127.0.0.1:12/hunter2@127.0.0.1/x",
    "postgres://127.0.0.1:12#hunter2@127.0.0.1/x",
    '"postgres://ann:hunter2@127.0.0.1/x"',
    "'postgres://ann:hunter2@127.0.0.1/x'",
    "host=127.0.0.1 password=hunter2",
    "Server=127.0.0.1;Password=hunter2",
    "jdbc:postgresql://127.0.0.1/x?password=hunter2",
    "ann:hunter2@127.0.0.1/x",
    "DATABASE_URL=postgres://ann:hunter2@127.0.0.1/x",
    "psql postgres://ann:hunter2@127.0.0.1/x",
  ])("is not %j", async (place) => {
    await expect(locateDatabase(place)).rejects.toThrow(/^(?!.*hunter2).*postgres:\/\//);
  });

  test.each([
    "tables.db",
    "./a=b.db",
    "/srv/user=ann/tables.db",
    "C:\\Users\\ann@school\\tables.db",
    "D:/my games/x.db",
  ])("may be %j", async (place) => {
    expect((await locateDatabase(place)).name).toBe(resolve(place));
  });

  test("is in the user's data folder by default, and for their eyes only", async () => {
    const folder = folderWith({});
    await open(await serve([], { SIXFOLD_DATABASE: "", XDG_DATA_HOME: folder }).address());
    const { mode } = statSync(join(folder, "sixfold", "tables.db"));
    if (!WINDOWS) expect(mode & 0o777).toBe(0o600);
  });

  test("costs only online play if it is the default one, and unreadable", async () => {
    const folder = folderWith({ "sixfold/tables.db": "Dear diary\n" });
    const server = serve([], { SIXFOLD_DATABASE: "", XDG_DATA_HOME: folder });
    const address = await server.address();
    expect([await healthOf(address), (await fetch(address)).status]).toEqual([503, 200]);
    await server.printed("stderr", /not a Sixfold database.*local play goes on/);
  });
});
