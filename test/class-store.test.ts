/** Where classes are kept, and for how long. */

import { copyFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { newLobby } from "../src/online/table/lobby.ts";
import { Rooms } from "../src/server/rooms/rooms.ts";
import { readSettings } from "../src/server/settings.ts";
import { locateDatabase } from "../src/server/store/locate.ts";
import { MIGRATIONS, migrate } from "../src/server/store/migrations.ts";
import { Store } from "../src/server/store/store.ts";
import {
  boardOf,
  codeOf,
  gameOf,
  guessesOf,
  joinClass,
  openClass,
  send,
  statusOf,
  teach,
  visitClass,
  wish,
} from "./class-client.ts";
import { Client, DONE, eventually, MATCH, refused, visit } from "./online-client.ts";
import { hosted, onBothStores, serve, sql, sqlite } from "./online-helpers.ts";

onBothStores((store) => {
  test("a server killed in mid-lesson has every guess and result that it answered for, and none twice", async () => {
    const database = await store.create();
    const first = serve(["--database", database]);
    const before = await first.address();
    const teacher = await openClass(before);
    const pupils = await Promise.all(
      Array.from({ length: 12 }, (_, n) => joinClass(before, teacher, `P${n}`)),
    );
    const games = pupils.map(() => [6, 7, 8, 9].map(gameOf));
    const answered = [];
    // The pupils set off one after another, so the kill meets guesses and results on their way.
    const play = async (pupil, n) => {
      if ((await wish(pupil, "guess", { guess: 10 + n })).type !== "done") return;
      answered.push(`P${n} six-faces ${10 + n}`);
      if (n + 1 < pupils.length) play(pupils[n + 1], n + 1);
      for (const game of games[n]) {
        if ((await send(pupil, game)).type !== "done") return;
        if (answered.push(`P${n} ${game.faces.length}`) === 25) first.signalGroup("SIGKILL");
      }
    };
    play(pupils[0], 0);
    await first.ended;

    const { address } = await hosted(database);
    const board = await teach(address, codeOf(teacher), teacher.key);
    expect([...guessesOf(board), ...boardOf(board)]).toEqual(expect.arrayContaining(answered));
    for (const [n, { key }] of pupils.entries()) {
      const back = await visitClass(address, codeOf(teacher), key);
      await Promise.all([
        wish(back, "guess", { guess: 10 + n }),
        ...games[n].map((game) => send(back, game)),
      ]);
    }
    await eventually(() => [guessesOf(board).length, boardOf(board).length]).toEqual([12, 48]);
  });

  test("a deleted class sends everybody away, and leaves no name behind", async () => {
    const database = await store.create();
    const { address } = await hosted(database);
    const there = store.isShared ? (await hosted(database)).address : address;
    const teacher = await openClass(address);
    const ann = await joinClass(there, teacher, "Ann");
    expect(await wish(teacher, "delete")).toEqual(DONE);
    await ann.closed;
    expect(ann.replies.at(-1)).toEqual(refused("no-table", /deleted/));
    await eventually(() => sql(database, "select change from sixfold_class_changes")).toEqual([
      { change: '{"entries":[{"type":"delete"}]}' },
    ]);
    const late = await Client.connect(there);
    expect(await late.greet({ type: "visit-class", class: codeOf(teacher) })).toEqual(refused("no-table"));
  });

  test("a database of version 1 keeps its tables, and gains classes", async () => {
    const database = await store.create();
    const old = await locateDatabase(database);
    await migrate(old, MIGRATIONS.slice(0, 1));
    const id = "1".repeat(32);
    await old.query("insert into sixfold_changes values (?, 0, 0, ?)", [
      id,
      JSON.stringify({ lobby: newLobby(MATCH, "host") }),
    ]);
    await old.close();

    const { address } = await hosted(database);
    expect((await visit(address, id)).status.invitation).toEqual(MATCH);
    expect(await send(await joinClass(address, await openClass(address), "Ann"), gameOf(6))).toEqual(DONE);
    expect(await sql(database, "select version from sixfold_schema")).toEqual([{ version: 3 }]);
  });
});

test("a game that was stored, though the database's answer was lost, appears by itself and once", async () => {
  const store = new Store(await locateDatabase(await sqlite.create()), () => {});
  const settings = readSettings({});
  const rooms = new Rooms(store, settings, () => {});
  onTestFinished(() => rooms.stop().then(() => store.close()));
  const room = await rooms.createClass("teacher");
  const replies = [];
  room.enter({ holder: "teacher", send: (reply) => replies.push(reply) }, [], []);
  const ann = { holder: "ann" };
  await room.act(ann, { type: "join", name: "Ann" });

  const append = store.classes.append.bind(store.classes);
  vi.spyOn(store.classes, "append").mockImplementationOnce(async (...step) => {
    await append(...step);
    throw new Error("no answer");
  });
  const result = { type: "result", experiment: "six-faces", game: gameOf(8) };
  await expect(room.act(ann, result)).rejects.toThrow("no answer");
  await eventually(() => boardOf({ replies })).toEqual(["Ann 8"]);
  await room.act(ann, result);
  expect(await store.classes.changesFrom(room.id, 0)).toHaveLength(3);
});

test("namesakes who join in one step are stored with their labels", async () => {
  const store = new Store(await locateDatabase(await sqlite.create()), () => {});
  const rooms = new Rooms(store, readSettings({}), () => {});
  onTestFinished(() => rooms.stop().then(() => store.close()));
  const room = await rooms.createClass("teacher");
  await Promise.all(["Sam", "sam", "Bo"].map((name) => room.act({ holder: name }, { type: "join", name })));
  await room.act({ holder: "Bo" }, { type: "rename", name: "SAM" });
  const steps = await store.classes.changesFrom(room.id, 1);
  expect(steps.map(({ change }) => change.entries.map(({ nth }) => nth))).toEqual([[1, 2, 1], [3]]);
});

test("the sample of version 2 opens whole", async () => {
  const database = await sqlite.create();
  copyFileSync(new URL("../samples/server-v2.db", import.meta.url), database);
  const [{ id }] = await sql(database, "select id from sixfold_classes");
  const { address } = await hosted(database);
  expect(boardOf(await teach(address, id, "a".repeat(32)))).toEqual(["Ann 8", "مريم 13"]);
  expect(statusOf(await visitClass(address, id, "b".repeat(32)))).toMatchObject({
    name: "Ann",
    isPaused: true,
    lesson: { experiment: "six-faces", isRevealed: true, trials: 1 },
  });
});
