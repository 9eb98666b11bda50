/** Each limit gives a quick refusal, and a table that was there before plays on. */
import { once } from "node:events";
import { connect } from "node:net";
import { duplexPair } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { codeOf, openClass, teach } from "./class-client.ts";
import {
  Client,
  comeBack,
  DONE,
  eventually,
  inStep,
  MATCH,
  open,
  pair,
  refused,
  step,
  visit,
} from "./online-client.ts";
import { hosted, serve, sqlite } from "./online-helpers.ts";
import { ask } from "./serve-helpers.ts";

const POLICY_VIOLATION = 1008;
const from = (address) => ({ headers: { "x-forwarded-for": address } });

async function expectTurnedAway(client, code, cause) {
  expect((await client.closed).code).toBe(POLICY_VIOLATION);
  expect(client.replies.at(-1)).toEqual(refused(code, cause));
}

// The guards stand before the store, so one kind is enough.
describe("the guards", () => {
  async function guarded(env, options) {
    const { address, server } = await hosted(await sqlite.create(), env, options);
    return { address, server, players: await pair([address]) };
  }

  test("a message that breaks the schema or the size limit ends its connection", async () => {
    const { address, players } = await guarded();
    for (const message of ["", "{", "null", Buffer.from([0xff]), '{"id":1,"type":"seed"}']) {
      const client = await visit(address, players[0].id);
      client.socket.send(message);
      await expectTurnedAway(client, "bad-message");
    }
    const client = await Client.connect(address);
    expect(await client.ask({ type: "join", guest: { name: "Cy" } })).toEqual(
      refused("bad-message", /first/),
    );
    expect(await client.ask({ type: "join", guest: { name: "x".repeat(4096) } })).toEqual({
      type: "closed",
      code: 1009,
    });
    expect(await players[0].greet({ type: "open", invitation: MATCH })).toEqual(
      refused("bad-message", /once/),
    );
    await open(address, { ...MATCH, host: { name: "👨‍👩‍👧‍👦".repeat(24) } });
    await step(players);
  });

  test.each([1, 2])("a page of protocol %i is asked to update, and keeps its place", async (protocol) => {
    const { address, players } = await guarded();
    const [ann, bo] = players;
    const teacher = await openClass(address);
    await bo.hangUp();
    for (const greeting of [
      { type: "visit", key: bo.key, table: bo.id, seen: bo.seen },
      { type: "teach-class", key: teacher.key, class: codeOf(teacher) },
    ]) {
      const page = await Client.connect(address);
      page.ask({ protocol, ...greeting });
      // An old page would forget its table at the code "no-table".
      await expectTurnedAway(page, "bad-message", /Update the page/);
    }
    await teach(address, codeOf(teacher), teacher.key);
    const updated = await comeBack(address, bo);
    expect(updated.status.seat).toBe(1);
    await step([ann, updated]);
  });

  test.each([
    ["messages", (client) => client.ask({ type: "ping" })],
    ["pings", (client) => client.socket.ping()],
  ])("a flood of %s ends its connection", async (_, send) => {
    const { address, players } = await guarded({ SIXFOLD_MESSAGES_PER_SECOND: "" });
    const client = await visit(address, players[0].id);
    for (let sent = 0; sent < 2000; sent++) send(client);
    await client.closed;
    expect(client.replies).toContainEqual(refused("too-many", /50 messages a second/));
    await step(players);
  });

  test("connections are counted by address, whatever a header says, and freed as they close", async () => {
    const { address, players } = await guarded({ SIXFOLD_CONNECTIONS_PER_ADDRESS: "3" });
    const third = await Client.connect(address);
    await expectTurnedAway(await Client.connect(address, from("192.0.2.1")), "too-many", /3 connections/);
    await third.hangUp();
    await eventually(async () => (await Client.connect(address)).ask({ type: "ping" })).toEqual(DONE);
    await step(players);
  });

  test("so are connections that come and go", async () => {
    const { address, players } = await guarded({ SIXFOLD_CONNECTIONS_PER_ADDRESS: "5" });
    const comeAndGo = async () => {
      const client = await Client.connect(address);
      await client.ask({ type: "ping" });
      await client.hangUp();
      return client.replies[0];
    };
    await eventually(comeAndGo).toEqual(refused("too-many", /5 connections in 10 seconds/));
    await step(players);
  });

  test("requests do not queue up without end", async () => {
    const { players } = await guarded();
    const [ann] = players;
    const answers = await Promise.all(Array.from({ length: 400 }, () => ann.move("throw")));
    expect(answers).toContainEqual(refused("unavailable", /busy/));
    await inStep(players);
    expect(ann.seen.n).toBe(1);
    await step(players);
  });

  test("new tables are counted by the address that a trusted proxy gives", async () => {
    const { address, players } = await guarded({ SIXFOLD_TABLES_PER_HOUR: "1" }, { trustProxy: true });
    const opens = async (forwarded, invitation = MATCH) =>
      (await Client.connect(address, from(forwarded))).greet({ type: "open", invitation });
    expect(await opens("192.0.2.1", { ...MATCH, dice: 9 })).toEqual(refused("bad-setup"));
    expect(await opens("192.0.2.1")).toEqual(DONE);
    expect(await opens("192.0.2.9, 192.0.2.1")).toEqual(refused("too-many", /1 new table an hour/));
    expect(await opens("192.0.2.2")).toEqual(DONE);
    await step(players);
  });

  test("watchers and tabs are limited, and a full gallery keeps no player out", async () => {
    const { address, players } = await guarded({ SIXFOLD_WATCHERS_PER_TABLE: "2" });
    const [{ id, key }] = players;
    for (const [options, room, cause] of [
      [{}, 2, /2 watchers/],
      [{ key }, 9, /10 of your tabs/],
    ]) {
      for (let count = 0; count < room; count++) await visit(address, id, options);
      const extra = await Client.connect(address, options);
      await extra.greet({ type: "visit", table: id });
      expect(extra.replies).toEqual([refused("too-many", cause)]);
    }
    await step(players);
  });

  test("a client that stops reading is dropped before its replies pile up", async () => {
    const { address, server, players } = await guarded();
    const [ann, bo] = players;
    // Over TCP, the system would first take in megabytes.
    const [near, far] = duplexPair();
    server.emit("connection", far);
    const deaf = await visit(address, ann.id, { key: bo.key, createConnection: () => near });
    await bo.hangUp();
    deaf.socket.pause();
    for (let rounds = 0; ann.status.present[1]; rounds++) {
      expect(rounds).toBeLessThan(100);
      for (let sent = 0; sent < 100; sent++) deaf.move("throw");
      await ann.ask({ type: "ping" });
    }
    await step([ann, await comeBack(address, bo)]);
  });

  test("so is one that answers no ping, and one that never comes to a table", async () => {
    const { address } = await guarded();
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const ann = await open(address);
    const dropped = [await visit(address, ann.id, { autoPong: false }), await Client.connect(address)];
    for (const _ of [1, 2]) {
      vi.advanceTimersByTime(10_000);
      await once(ann.socket, "ping");
      expect(await ann.ask({ type: "ping" })).toEqual(DONE);
    }
    for (const { closed } of dropped) expect((await closed).code).toBe(1006);
    vi.useRealTimers();
  });
});

describe("the command", () => {
  test("opens a WebSocket only for its own pages, and only at its own path", async () => {
    const direct = await serve([]).address();
    const proxied = await serve(["--trust-proxy", "--database", await sqlite.create()]).address();
    const viaProxy = { origin: "https://dice.example", headers: { "x-forwarded-host": "dice.example" } };
    await open(direct, MATCH, { origin: new URL(direct).origin });
    await open(proxied, MATCH, viaProxy);
    for (const options of [viaProxy, { origin: "null" }, { origin: "http://127.0.0.1:1" }]) {
      await expect(Client.connect(direct, options)).rejects.toThrow("403");
    }
    await expect(Client.connect(`${direct}other/`)).rejects.toThrow("404");
  });

  test("answers a request that offers HTTP/2 like any other", async () => {
    const { port } = new URL(await serve([]).address());
    const page = await ask(port, "/");
    const [script] = /\/assets\/[\w-]+\.js/.exec(page.text);
    for (const path of ["/health", script]) {
      const { text } = await ask(port, path);
      expect(await ask(port, path, { connection: "Upgrade", upgrade: "h2c" })).toMatchObject({
        status: 200,
        text,
      });
    }
  });

  test("outlives such an offer that is sent behind another request", async () => {
    const { port } = new URL(await serve([]).address());
    const request = "GET /health HTTP/1.1\r\nHost: x\r\n";
    const socket = connect(port, "127.0.0.1")
      .on("error", () => {})
      .resume();
    socket.write(`${request}\r\n${request}Connection: Upgrade\r\nUpgrade: h2c\r\n\r\n`);
    await new Promise((resolve) => socket.on("close", resolve));
    expect((await ask(port, "/health")).status).toBe(200);
  });

  test("refuses a wrong setting by name", async () => {
    const result = await serve([], { SIXFOLD_KEEP_DAYS: "0" }).ended;
    expect(result).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/SIXFOLD_KEEP_DAYS.*1,000,000/),
    });
  });
});
