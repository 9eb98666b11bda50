/** A page of the first release plays a whole table. Its messages and shapes are written out, and share nothing with src/. */
import { once } from "node:events";
import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { eventually } from "../online-client.ts";
import { hosted, sqlite } from "../online-helpers.ts";

const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const number = v.number();
const seat = v.picklist([0, 1]);
const pair = (item) => v.strictTuple([item, item]);
const kind = (type, fields) => v.object({ type: v.literal(type), ...fields });
const bid = v.nullable(v.object({ seat, amount: number }));
const entrant = { name: v.string(), character: v.optional(v.string()) };

// That page stores headers and moves as a save, which may have no other fields. It overlooks them elsewhere.
const record = (type, fields) => v.strictObject({ n: number, type: v.literal(type), seat, ...fields });
const setup = (player, terms) =>
  v.strictObject({ mode: v.literal("online"), players: pair(v.strictObject(player)), ...terms });
const header = v.strictObject({
  format: v.literal("sixfold"),
  version: v.literal(1),
  id: token,
  startedAt: v.pipe(v.string(), v.isoTimestamp()),
  game: v.picklist(["dice-roller", "unique-six"]),
  setup: v.union([
    setup({ ...entrant, money: number }, { dice: number, rolls: number }),
    setup(entrant, { starts: seat }),
  ]),
});
const move = v.variant("type", [
  record("bet", { amount: number }),
  record("throw", { faces: v.array(v.picklist([1, 2, 3, 4, 5, 6])) }),
  record("flip", { coin: v.picklist(["heads", "tails"]) }),
  record("quit"),
]);
const status = v.object({
  invitation: v.object({ game: v.string(), host: v.object(entrant) }),
  seat: v.nullable(seat),
  openSeat: v.nullable(seat),
  present: pair(v.boolean()),
  overdue: pair(v.boolean()),
  nextBet: bid,
  offer: bid,
  leaving: pair(v.boolean()),
  again: v.nullable(seat),
  finishing: v.nullable(seat),
});
const REPLY = v.variant("type", [
  kind("welcome", { table: token, patienceSeconds: number, network: v.nullable(v.string()) }),
  kind("status", { status }),
  kind("moves", { header: v.optional(header), moves: v.array(move) }),
  kind("done", { id: number }),
  kind("refused", { id: v.optional(number), code: v.string(), message: v.string() }),
]);

const [ANN, BO] = ["a".repeat(32), "b".repeat(32)];

async function connect(address, greeting, { header, moves = [] } = {}) {
  const socket = new WebSocket(new URL("online", address));
  const page = { socket, header, moves: [...moves], replies: [] };
  onTestFinished(() => {
    socket.terminate();
    for (const reply of page.replies) v.parse(REPLY, reply);
  });
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    page.replies.push(reply);
    if (reply.type === "welcome") page.table = reply.table;
    if (reply.type === "status") page.status = reply.status;
    if (reply.header) Object.assign(page, { header: reply.header, moves: [] });
    page.moves.push(...(reply.moves ?? []));
  });
  let lastId = 0;
  page.ask = async (request, answer = { type: "done" }) => {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, ...request }));
    await eventually(() => page.replies.find((reply) => reply.id === id)).toMatchObject(answer);
  };
  page.wish = (request, answer) => page.ask({ ...request, match: page.header.id }, answer);
  page.move = (type, answer) => page.wish({ type, n: page.moves.length }, answer);
  await once(socket, "open");
  await page.ask({ protocol: 1, ...greeting });
  return page;
}

async function seated(invitation) {
  const { address } = await hosted(await sqlite.create());
  const ann = await connect(address, { type: "open", key: ANN, invitation });
  const bo = await connect(address, { type: "visit", key: BO, table: ann.table });
  expect(bo.status).toMatchObject({ invitation, seat: null, openSeat: 1 });
  await bo.ask({ type: "join", guest: { name: "Bo", character: "owl" } });
  await inStep(bo, ann);
  return { address, ann, bo };
}

const inStep = (ahead, behind) =>
  eventually(() => [behind.header, behind.moves]).toEqual([ahead.header, ahead.moves]);

async function rematch(ann, bo) {
  const before = ann.header;
  await ann.wish({ type: "again" });
  await eventually(() => bo.status.again).toBe(0);
  await bo.wish({ type: "again" });
  await inStep(bo, ann);
  expect(ann.header.id).not.toBe(before.id);
  expect(ann.moves).toEqual([]);
}

test("a match, with a raise, a reconnect, a ruin and a rematch", async () => {
  const host = { name: "Ann", character: "fox" };
  const { address, ann, bo } = await seated({
    game: "dice-roller",
    host,
    money: [40, 40],
    dice: 1,
    rolls: 1,
  });
  const { setup } = ann.header;
  expect(setup).toMatchObject({ players: [host, { name: "Bo", money: 40 }], dice: 1, rolls: 1 });

  await ann.wish({ type: "bet", amount: 40 });
  await eventually(() => bo.status.offer).toEqual({ seat: 0, amount: 40 });
  await bo.wish({ type: "bet", amount: 40 });
  await inStep(bo, ann);
  expect(ann.moves).toMatchObject([{ n: 0, type: "bet", amount: 40 }]);
  await bo.move("throw", { type: "refused", code: "out-of-turn", message: expect.stringContaining("Ann") });

  bo.socket.terminate();
  await eventually(() => ann.status.present).toEqual([true, false]);
  await ann.move("throw");
  await ann.wish({ type: "throw", n: 1 }, { type: "refused", code: "stale" });
  await ann.wish({ type: "finish" }, { type: "refused", code: "too-soon" });
  await ann.wish({ type: "reopen" }, { type: "refused", code: "too-soon" });
  const seen = { match: bo.header.id, n: 1 };
  const back = await connect(address, { type: "visit", key: BO, table: ann.table, seen }, bo);
  expect(back.replies.filter(({ type }) => type === "moves")).toEqual([
    { type: "moves", moves: [ann.moves[1]] },
  ]);
  expect(back.status.seat).toBe(1);

  await back.move("throw");
  await inStep(back, ann);
  const isTie = ann.moves[1].faces[0] === ann.moves[2].faces[0];
  await ann.move("flip", isTie ? { type: "done" } : { type: "refused", code: "over" });
  await rematch(ann, back);
  expect(ann.header.setup).toEqual(setup);

  await back.ask({ type: "ping" });
  await back.wish({ type: "leave", isLeaving: true });
  await eventually(() => ann.moves).toEqual([{ n: 0, type: "quit", seat: 1 }]);
});

test("a race to its end, and the next, which the guest starts and gives up", async () => {
  const { ann, bo } = await seated({ game: "unique-six", host: { name: "Ann" } });
  const facesOf = (seat) =>
    new Set(ann.moves.filter((one) => one.seat === seat).map(({ faces }) => faces[0]));
  for (let pages = [ann, bo]; facesOf(0).size < 6 && facesOf(1).size < 6; pages = pages.toReversed()) {
    await pages[0].move("throw");
    await inStep(...pages);
  }
  await rematch(ann, bo);
  expect(bo.header.setup.starts).toBe(1);
  await bo.move("quit");
  await eventually(() => ann.moves).toEqual([{ n: 0, type: "quit", seat: 1 }]);
});
