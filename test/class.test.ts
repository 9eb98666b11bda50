/** A class, as its teacher and pupils meet it. On PostgreSQL they are on different servers. */

import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { digestOf, newId } from "../src/table/save.ts";
import {
  boardOf,
  codeOf,
  follow,
  gameOf,
  guessesOf,
  joinClass,
  openClass,
  send,
  statusOf,
  teach,
  throwTwo,
  visitClass,
  wish,
} from "./class-client.ts";
import { Client, DONE, eventually, open, refused } from "./online-client.ts";
import { addressesOn, hosted, onBothStores, sqlite } from "./online-helpers.ts";

async function lesson(store, env) {
  const [here, there] = await addressesOn(store, env);
  const teacher = await openClass(here);
  const [ann, bo] = [await joinClass(there, teacher, "Ann"), await joinClass(here, teacher, "Bo")];
  return { here, there, teacher, ann, bo };
}

onBothStores((store) => {
  test("each game lands on the board once, and pupils see only the counts", async () => {
    const { teacher, ann, bo } = await lesson(store);
    const game = gameOf(8);
    const answers = await Promise.all([send(ann, game), send(ann, game), send(bo, gameOf(6))]);
    expect([...answers, await send(ann, game)]).toEqual([DONE, DONE, DONE, DONE]);
    await eventually(() => boardOf(teacher).sort()).toEqual(["Ann 8", "Bo 6"]);
    await eventually(() => statusOf(ann)).toEqual({
      name: "Ann",
      nth: 1,
      wasRemoved: false,
      title: "",
      lesson: { experiment: "six-faces", isRevealed: false, guess: null, trials: 1, lastGame: game.id },
      isPaused: false,
      counts: [0, 0, 0, 0, 0, 0, 1, 0, 1],
    });
    expect(JSON.stringify(ann.replies)).not.toContain("Bo");
    const told = JSON.stringify([teacher, ann, bo].map(({ replies }) => replies));
    for (const { key } of [teacher, ann, bo]) {
      expect(told).not.toContain(key);
      expect(told).not.toContain(createHash("sha256").update(key).digest("base64url"));
    }
  });

  test("sixty pupils join and finish at once", async () => {
    const { here, there, teacher } = await lesson(store);
    const play = async (_, n) => send(await joinClass(n % 2 ? here : there, teacher, "Sam"), gameOf(6 + n));
    expect(await Promise.all(Array.from({ length: 60 }, play))).toEqual(Array(60).fill(DONE));
    await eventually(() => new Set(boardOf(teacher)).size).toBe(60);
    const pupils = teacher.replies.flatMap(({ events = [] }) => events.filter(({ type }) => type === "join"));
    expect(new Set(pupils.map(({ pupil }) => pupil)).size).toBe(62);
  });

  test("what the teacher removes stays removed, though it is sent again", async () => {
    const { there, teacher, ann, bo } = await lesson(store);
    const games = [gameOf(7), gameOf(8), gameOf(9)];
    for (const game of games) await send(ann, game);
    await send(bo, gameOf(10));
    await wish(teacher, "remove-result", { game: games[0].id });
    await wish(teacher, "remove-pupil", { pupil: 2 });
    expect(await send(ann, games[0])).toEqual(DONE);
    expect(await send(bo, gameOf(11))).toEqual(refused("no-seat", /Join/));
    expect(statusOf(bo).name).toBe(null);
    expect(boardOf(teacher)).toEqual(["Ann 8", "Ann 9"]);

    await wish(teacher, "afresh");
    await send(ann, games[1]);
    await send(ann, gameOf(12));
    expect(boardOf(await teach(there, codeOf(teacher), teacher.key))).toEqual(["Ann 12"]);
  });

  test("a game that ended before a fresh start stays off the board, also after a reload", async () => {
    const { there, teacher, ann } = await lesson(store);
    const game = gameOf(9);
    await wish(teacher, "afresh");
    expect(await wish(ann, "result", { game, waitedMs: 3_600_000 })).toEqual(DONE);
    await send(ann, game);
    await wish(ann, "result", { game: gameOf(12), waitedMs: 0 });
    expect(boardOf(await teach(there, codeOf(teacher), teacher.key))).toEqual(["Ann 12"]);
  });

  test("a paused class takes a game once it goes on", async () => {
    const { teacher, ann } = await lesson(store);
    const game = gameOf(9);
    await wish(teacher, "pause", { isPaused: true });
    expect(await send(ann, game)).toEqual(refused("too-soon", /paused/));
    expect(statusOf(ann).isPaused).toBe(true);
    await wish(teacher, "pause", { isPaused: false });
    expect(await send(ann, game)).toEqual(DONE);
    await eventually(() => boardOf(teacher)).toEqual(["Ann 9"]);
  });

  test("each experiment keeps its own guesses, results and reveal", async () => {
    const { there, teacher, ann, bo } = await lesson(store);
    await Promise.all([12.5, 20].map((guess) => wish(ann, "guess", { guess })));
    await wish(teacher, "reveal", { isRevealed: true });
    // Going on to another experiment ends a pause.
    await wish(teacher, "pause", { isPaused: true });
    await wish(teacher, "pick", { experiment: "ruin" });
    await eventually(() => statusOf(ann).lesson).toMatchObject({
      experiment: "ruin",
      isRevealed: false,
      guess: null,
    });
    await send(ann, gameOf(9));
    await wish(ann, "guess", { experiment: "ruin", guess: 30 });
    await wish(bo, "result", { experiment: "ruin", game: { ...gameOf(6), faces: [1, 2, 1, 2] } });
    const board = await teach(there, codeOf(teacher), teacher.key);
    expect([guessesOf(board), boardOf(board)]).toEqual([
      ["Ann six-faces 12.5", "Ann ruin 30"],
      ["Ann 9", "Bo 0"],
    ]);
    expect(follow(board).resultsOf("ruin")[0].game.path).toEqual([2, 1, 0]);

    await wish(teacher, "afresh", { experiment: "ruin" });
    await wish(teacher, "pick", { experiment: "six-faces" });
    expect([guessesOf(teacher), boardOf(teacher)]).toEqual([["Ann six-faces 12.5"], ["Ann 9"]]);
    await eventually(() => statusOf(ann).lesson).toMatchObject({ isRevealed: true, guess: 12.5, trials: 1 });
    await wish(teacher, "afresh");
    await eventually(() => statusOf(ann).lesson).toMatchObject({ isRevealed: false, guess: null, trials: 0 });
  });

  test("a teacher link opens the board until it is replaced, which also shuts an open board", async () => {
    const { here, there, teacher, ann } = await lesson(store);
    const [code, first, second] = [codeOf(teacher), newId(), newId()];
    await wish(teacher, "title", { title: " 7b " });
    await wish(teacher, "link", { link: digestOf(first) });
    const [school, other] = [
      await teach(here, code, newId(), [first]),
      await teach(there, code, newId(), [first]),
    ];
    expect(follow(school).title).toBe("7b");
    expect(await wish(school, "link", { link: digestOf(second) })).toEqual(DONE);
    await other.closed;
    expect(other.replies.at(-1)).toEqual(refused("no-seat", /replaced/));
    for (const secrets of [[first], [digestOf(second)], []]) {
      const late = await Client.connect(there, { key: other.key });
      expect(await late.greet({ type: "teach-class", class: code, secrets })).toEqual(refused("no-seat"));
    }
    for (const board of [teacher, school, await teach(there, code, newId(), [second])])
      expect(await wish(board, "pause", { isPaused: true })).toEqual(DONE);
    expect(JSON.stringify(ann.replies)).not.toMatch(new RegExp([first, second].map(digestOf).join("|")));
  });
});

test("only the teacher's key sees the board or changes the class", async () => {
  const { here, teacher, ann } = await lesson(sqlite);
  const game = gameOf(6);
  await send(ann, game);
  const wishes = [
    ["remove-pupil", { pupil: 2 }],
    ["remove-result", { game: game.id }],
    ["pause", { isPaused: true }],
    ["afresh"],
    ["pick", { experiment: "ruin" }],
    ["reveal", { isRevealed: true }],
    ["title", { title: "7b" }],
    ["link", { link: newId() }],
    ["delete"],
  ];
  for (const each of wishes) expect(await wish(ann, ...each)).toEqual(refused("no-seat", /Only the teacher/));
  const other = await Client.connect(here, { key: ann.key });
  expect(await other.greet({ type: "teach-class", class: codeOf(teacher) })).toEqual(refused("no-seat"));
  expect(other.replies).toHaveLength(1);
  expect(boardOf(teacher)).toEqual(["Ann 6"]);
});

test("a game or a name that breaks the rules is refused", async () => {
  const { here, teacher, ann } = await lesson(sqlite);
  const sent = (...faces) => send(ann, { ...gameOf(6), faces });
  expect(await sent(1, 2, 3, 4, 5)).toEqual(refused("bad-faces", /not finished/));
  expect(await sent(1, 2, 3, 4, 5, 6, 6)).toEqual(refused("bad-faces", /after its end/));
  expect(await sent(1, 2, 3, 4, 5, 7)).toEqual(refused("bad-faces", /7/));
  expect(await send(ann, gameOf(1000))).toEqual(DONE);
  expect(await wish(await visitClass(here, codeOf(teacher)), "join", { name: " " })).toEqual(
    refused("bad-name"),
  );
  expect(boardOf(teacher)).toEqual(["Ann 1000"]);
});

test("the limits hold within one step too, and starting afresh makes room", async () => {
  const limits = { SIXFOLD_PUPILS_PER_CLASS: "3", SIXFOLD_RESULTS_PER_CLASS: "2" };
  const { here, teacher, ann } = await lesson(sqlite, limits);
  const late = await Promise.all([1, 2].map(() => visitClass(here, codeOf(teacher))));
  const joins = await Promise.all(late.map((pupil) => wish(pupil, "join", { name: "Cy" })));
  expect(joins).toEqual(expect.arrayContaining([DONE, refused("too-many", /3 pupils/)]));
  const results = await Promise.all([6, 7, 8].map((rolls) => send(ann, gameOf(rolls))));
  expect(results).toEqual([DONE, DONE, refused("too-many", /2 results/)]);
  await wish(teacher, "afresh");
  expect(await send(ann, gameOf(9))).toEqual(DONE);

  await Promise.all(Array.from({ length: 50 }, () => wish(teacher, "afresh")));
  expect(await send(ann, gameOf(9))).toEqual(refused("too-many", /50 changes/));
  expect(await wish(teacher, "delete")).toEqual(DONE);
});

test("a code is forgiven its case and dashes, and is no table's id", async () => {
  const { address } = await hosted(await sqlite.create());
  const code = codeOf(await openClass(address));
  expect(codeOf(await visitClass(address, code.toUpperCase().replaceAll("-", "")))).toBe(code);
  const greet = async (greeting) => (await Client.connect(address)).greet(greeting);
  expect(await greet({ type: "visit-class", class: code.slice(1) })).toEqual(
    refused("no-table", /no such class/),
  );
  expect(await greet({ type: "visit", table: code })).toEqual(refused("no-table", /no such table/));
  expect(await wish(await open(address), "afresh")).toEqual(refused("bad-message", /class first/));
});

test("a guess counts only if it is possible, and was made with the answer hidden", async () => {
  const { teacher, ann, bo } = await lesson(sqlite);
  expect(await wish(ann, "guess", { guess: 5 })).toEqual(refused("bad-amount", /from 6/));
  await wish(teacher, "reveal", { isRevealed: true });
  await wish(ann, "guess", { guess: 14.7 });
  await wish(bo, "guess", { guess: 10, waitedMs: 60_000 });
  await wish(teacher, "reveal", { isRevealed: false });
  await wish(ann, "guess", { guess: 15 });
  expect(guessesOf(teacher)).toEqual(["Ann six-faces 15", "Bo six-faces 10"]);
});

test("a pupil has 36 throws of two dice", async () => {
  const { teacher, ann, bo } = await lesson(sqlite);
  expect(await throwTwo(ann, 3, 4, 5)).toEqual(refused("bad-faces"));
  await Promise.all(Array.from({ length: 40 }, () => throwTwo(ann, 3, 4)));
  await throwTwo(bo, 1, 1);
  expect(boardOf(teacher)).toEqual([...Array(36).fill("Ann 7"), "Bo 2"]);
});
