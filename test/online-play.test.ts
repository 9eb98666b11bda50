/** Play by link, over real sockets. On PostgreSQL, the host and the guest are on different servers. */
import { createHash } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parseSave } from "../src/table/parse-save.ts";
import { replay } from "../src/table/replay.ts";
import { newId } from "../src/table/save.ts";
import {
  Client,
  comeBack,
  DONE,
  eventually,
  inStep,
  MATCH,
  open,
  pair,
  playGame,
  RACE,
  refused,
  step,
  visit,
} from "./online-client.ts";
import { addressesOn, hosted, onBothStores, sql, sqlite } from "./online-helpers.ts";

const join = (client, name) => client.ask({ type: "join", guest: { name } });
const IMPATIENT = { SIXFOLD_PATIENCE_SECONDS: "1" };

const THROW = { type: "move", move: { type: "throw" } };

onBothStores((store) => {
  const seated = async (invitation, env) => {
    const at = await addressesOn(store, env);
    const players = await pair(at, invitation);
    return { at, players, ann: players[0], bo: players[1] };
  };

  describe("seating", () => {
    test("a visit shows the terms and takes no seat", async () => {
      const at = await addressesOn(store);
      const ann = await open(at[0]);
      const preview = await visit(at[1], ann.id);
      expect(ann.id).toMatch(/^[0-9a-f]{32}$/);
      expect(preview.status).toMatchObject({ invitation: MATCH, seat: null, openSeat: 1 });
      const bo = await visit(at[1], ann.id);
      expect(await join(bo, " ANN ")).toEqual(refused("bad-name", /must differ/));
      expect(await join(ann, "Twice")).toEqual(DONE);
      expect(await join(bo, "'); drop table x;-- 🐺")).toEqual(DONE);
      await inStep([bo, ann, preview]);
      expect(ann.view.players.map(({ name }) => name)).toEqual(["Ann", "'); drop table x;-- 🐺"]);
      expect([ann, bo, preview].map(({ status }) => status.seat)).toEqual([0, 1, null]);
    });

    test("of two who join at once, one sits and one watches", async () => {
      const at = await addressesOn(store);
      for (let round = 0; round < 4; round++) {
        const ann = await open(at[0]);
        const guests = await Promise.all(at.map((address) => visit(address, ann.id)));
        const answers = await Promise.all(guests.map((guest, index) => join(guest, `Guest ${index}`)));
        const winner = answers.findIndex(({ type }) => type === "done");
        expect(answers[1 - winner]).toEqual(refused("no-seat"));
        await inStep([guests[winner], guests[1 - winner], ann]);
        expect([guests[winner].status.seat, guests[1 - winner].status.seat]).toEqual([1, null]);
        expect(ann.view.players[1].name).toBe(`Guest ${winner}`);
      }
    });
  });

  describe("refereeing", () => {
    test.each([RACE, { ...MATCH, money: [3, 2], dice: 1, rolls: 1 }])(
      "$game is played to its end",
      async (terms) => {
        const { at, players, ann, bo } = await seated(terms);
        const watcher = await visit(at[0], ann.id);
        while (ann.view.phase !== "over") await step(players);
        await inStep([ann, watcher]);
        const save = ann.table.save();
        expect([bo.table.save(), watcher.table.save()]).toEqual([save, save]);
        expect(replay(parseSave(save)).view()).toEqual(ann.view);
      },
    );

    test("a move out of turn, from a watcher, stale or doubled changes nothing", async () => {
      const { at, ann, bo } = await seated();
      const watcher = await visit(at[1], ann.id);
      expect(await bo.move("throw")).toEqual(refused("out-of-turn"));
      expect(await ann.move("flip")).toEqual(refused("no-tie"));
      for (const type of ["throw", "quit"]) expect(await watcher.move(type)).toEqual(refused("no-seat"));
      expect(await watcher.wish("bet", { amount: 1 })).toEqual(refused("no-seat"));
      expect(await ann.ask({ ...THROW, match: newId(), n: 0 })).toEqual(refused("stale"));
      expect(await ann.ask({ ...THROW, ...ann.seen, n: 1 })).toEqual(refused("stale"));
      expect(await Promise.all([ann.move("throw"), ann.move("throw")])).toEqual([DONE, refused("stale")]);
      expect((await visit(at[1], ann.id)).table.moves).toEqual([expect.objectContaining({ n: 0, seat: 0 })]);
    });

    test("of two tabs that press at once, one moves", async () => {
      const { at, ann, bo } = await seated({ ...MATCH, rolls: 5 });
      const tabs = [
        [ann, await visit(at[1], ann.id, { key: ann.key })],
        [bo, await visit(at[0], ann.id, { key: bo.key })],
      ];
      for (let n = 0; n < 10; n++) {
        const answers = await Promise.all(tabs[n % 2].map((tab) => tab.move("throw")));
        expect(answers).toEqual(expect.arrayContaining([DONE, refused("stale")]));
        for (const tab of tabs.flat()) await eventually(() => tab.seen.n).toBe(n + 1);
      }
      for (const tab of tabs.flat()) expect(tab.table.moves).toEqual(ann.table.moves);
    });

    test("a lower bet counts from the next game, and a higher one needs consent", async () => {
      const { players, ann, bo } = await seated();
      await step(players);
      expect(await bo.wish("bet", { amount: 5 })).toEqual(DONE);
      while (ann.view.gamesSettled === 0 && bo.view.gamesSettled === 0) {
        const mover = players[ann.view.turn];
        const { n } = mover.seen;
        await mover.move(mover.view.phase === "tied" ? "flip" : "throw");
        for (const player of players) await eventually(() => player.seen.n).toBeGreaterThan(n);
      }
      for (const player of players)
        await eventually(() => player.view).toMatchObject({ bet: 5, result: { bet: 25 } });

      expect(await ann.wish("bet", { amount: 40 })).toEqual(DONE);
      await eventually(() => bo.status.offer).toEqual({ seat: 0, amount: 40 });
      expect(bo.view.bet).toBe(5);
      expect(await bo.wish("bet", { amount: 40 })).toEqual(DONE);
      await eventually(() => [ann.view.bet, ann.status.offer]).toEqual([40, null]);
    });

    test("three rematches in a row, both pressing at once, make one match each", async () => {
      const { players, ann, bo } = await seated(RACE);
      for (const starts of [1, 0, 1]) {
        expect(await ann.wish("again")).toEqual(refused("bad-move"));
        await ann.move("quit");
        await inStep(players);
        const { match } = ann.seen;
        expect(await Promise.all([ann.wish("again"), bo.wish("again")])).toEqual([DONE, DONE]);
        for (const player of players) await eventually(() => player.seen.match).not.toBe(match);
        expect(await bo.ask({ type: "again", match })).toEqual(refused("stale"));
        expect([ann.view.turn, bo.seen]).toEqual([starts, { match: ann.seen.match, n: 0 }]);
      }
      expect(ann.replies.filter(({ header }) => header)).toHaveLength(4);
    });
  });

  describe("coming and going", () => {
    test("each sees whether the other is there, and who comes back is sent only what they missed", async () => {
      const { at, ann, bo } = await seated();
      for (const player of [ann, bo]) await eventually(() => player.status.present).toEqual([true, true]);
      await bo.hangUp();
      await eventually(() => ann.status.present).toEqual([true, false]);
      for (const type of ["finish", "reopen"]) expect(await ann.wish(type)).toEqual(refused("too-soon"));
      await ann.move("throw");

      const back = await comeBack(at[1], bo);
      expect(back.replies[1]).toEqual({ type: "moves", moves: ann.table.moves });
      expect(back.status.seat).toBe(1);
      await eventually(() => ann.status.present).toEqual([true, true]);
    });

    test("a restarted server has the seats, the wishes and the latest match", async () => {
      const database = await store.create();
      const first = await hosted(database);
      const players = await pair([first.address]);
      const [ann, bo] = players;
      const late = await visit(first.address, ann.id);
      await late.hangUp();
      await ann.move("quit");
      for (const player of players) await player.wish("again");
      await inStep([bo, ann]);
      await step(players);
      await bo.wish("bet", { amount: 50 });
      await first.stop();

      const { address } = await hosted(database);
      expect((await comeBack(address, bo)).status).toMatchObject({ seat: 1, offer: { seat: 1, amount: 50 } });
      expect((await comeBack(address, late)).table.save()).toEqual(ann.table.save());
    });

    test.each([store.isShared ? "stays away" : "does not move"])(
      "if a player %s, the server finishes the game",
      async (fault) => {
        const { players, ann, bo } = await seated(MATCH, IMPATIENT);
        await step(players);
        if (fault === "stays away") await bo.hangUp();
        await eventually(() => ann.status.overdue).toEqual([false, true]);
        expect(await ann.wish("finish")).toEqual(DONE);
        expect(ann.view).toMatchObject({ phase: "over", gamesSettled: 1, result: { bet: 25 } });
        expect([ann.view.result.forfeit, ann.view.throws[1].length]).toEqual([undefined, 3]);
        if (fault === "stays away") expect(await ann.wish("reopen")).toEqual(refused("over"));
      },
    );

    test("a seat that is opened again goes to a new browser, and the old one watches", async () => {
      const { at, players, ann, bo } = await seated(MATCH, IMPATIENT);
      await step(players);
      await eventually(() => ann.status.overdue).toEqual([false, true]);
      expect(await ann.wish("reopen")).toEqual(DONE);
      const phone = await visit(at[1], ann.id);
      expect(await join(phone, "Bo")).toEqual(DONE);
      expect(await bo.move("throw")).toEqual(refused("no-seat"));
      await step([ann, phone]);
      expect([bo.status.seat, phone.status.seat, phone.seen.n]).toEqual([null, 1, 2]);
    });
  });
});

describe("whatever the store", () => {
  test("a wrong link and terms against the rules are refused", async () => {
    const [address] = await addressesOn(sqlite);
    for (const [greeting, code] of [
      [{ type: "visit", table: newId() }, "no-table"],
      [{ type: "visit", table: "\0' or 1=1" }, "no-table"],
      [{ type: "open", invitation: { ...MATCH, dice: 6 } }, "bad-setup"],
      [{ type: "open", invitation: { ...MATCH, money: [0, 5] } }, "bad-amount"],
      [{ type: "open", invitation: { ...RACE, host: { name: "\x1b[2J" } } }, "bad-name"],
    ]) {
      expect(await (await Client.connect(address)).greet(greeting)).toEqual(refused(code));
    }
  });

  test("no key is sent or stored, and no face before its throw", async () => {
    const database = await sqlite.create();
    const { address } = await hosted(database);
    const players = await pair([address]);
    const all = [...players, await visit(address, players[0].id)];
    await playGame(players);
    await inStep(all);
    const sent = JSON.stringify(all.map(({ replies }) => replies));
    const stored = JSON.stringify(await sql(database, "select * from sixfold_changes"));
    for (const { key } of players) {
      const fingerprint = createHash("sha256").update(key).digest("base64url");
      expect([sent.includes(key), sent.includes(fingerprint)]).toEqual([false, false]);
      expect([stored.includes(key), stored.includes(fingerprint)]).toEqual([false, true]);
    }
    expect(sent + stored).not.toMatch(/seed/);
    const throws = players[0].table.moves.filter(({ type }) => type === "throw").length;
    expect([sent.match(/faces/g).length, stored.match(/faces/g).length]).toEqual([3 * throws, throws]);
  });

  test("a host who was away while the table waited has their full time once it begins", async () => {
    const [address] = await addressesOn(sqlite);
    const ann = await open(address);
    const bo = await visit(address, ann.id);
    await ann.hangUp();
    await eventually(() => bo.status.present).toEqual([false, false]);
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 200_000);
    onTestFinished(() => clock.mockRestore());
    await join(bo, "Bo");
    expect(await bo.wish("reopen")).toEqual(refused("too-soon"));
  });
});
