/** A visitor as the browser is one: it follows a table by applying the server's moves to its own. */

import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { nextMove } from "../src/core/game.ts";
import { ONLINE_PATH, PROTOCOL } from "../src/online/protocol.ts";
import { seenOf } from "../src/online/table/catch-up.ts";
import { newId } from "../src/table/save.ts";
import { openTable } from "../src/table/table.ts";

export const RACE = { game: "unique-six", host: { name: "Ann", character: "fox" } };
export const MATCH = { ...RACE, game: "dice-roller", money: [100, 100], dice: 2, rolls: 3 };
export const DONE = { type: "done" };
export const refused = (code, cause = /./) => ({
  type: "refused",
  reasons: expect.any(Array),
  code,
  message: expect.stringMatching(cause),
});

/** Only there to end a hang, and long enough for a server to give up on a silent one. */
export const eventually = (look) => expect.poll(look, { timeout: 40_000, interval: 10 });

export class Client {
  replies = [];
  #answers = new Map();
  #lastId = 0;

  /** `options` are those of ws, and the key. */
  static async connect(address, { key = newId(), ...options } = {}) {
    const client = new Client(new WebSocket(new URL(ONLINE_PATH, address), options), key);
    onTestFinished(() => client.socket.terminate());
    await once(client.socket, "open");
    return client;
  }

  constructor(socket, key) {
    Object.assign(this, { socket, key });
    socket.on("error", () => {}).on("message", (text) => this.#hear(JSON.parse(text)));
    this.closed = new Promise((resolve) => socket.on("close", (code) => resolve({ type: "closed", code })));
  }

  get id() {
    return this.welcome.table;
  }

  get view() {
    return this.table.view();
  }

  get seen() {
    return { match: this.table.header.id, n: this.table.moves.length };
  }

  /** Gives the server's answer, or word that the connection has closed. */
  ask(request) {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, ...request }));
    return Promise.race([new Promise((resolve) => this.#answers.set(id, resolve)), this.closed]);
  }

  greet(greeting) {
    return this.ask({ protocol: PROTOCOL, key: this.key, ...greeting });
  }

  move(type) {
    return this.ask({ type: "move", move: { type }, ...this.seen });
  }

  wish(type, details) {
    return this.ask({ type, match: this.seen.match, ...details });
  }

  async hangUp() {
    this.socket.terminate();
    await this.closed;
  }

  #hear({ id, ...reply }) {
    this.replies.push(reply);
    if (reply.type === "welcome") this.welcome = reply;
    if (reply.type === "status") this.status = reply.status;
    if (reply.header) this.table = openTable(reply.header);
    for (const move of reply.moves ?? []) this.table.apply(move);
    this.#answers.get(id)?.(reply);
  }
}

export async function open(address, invitation = MATCH, options = {}) {
  const host = await Client.connect(address, options);
  expect(await host.greet({ type: "open", invitation })).toEqual(DONE);
  return host;
}

export async function visit(address, table, options = {}) {
  const visitor = await Client.connect(address, options);
  expect(await visitor.greet({ type: "visit", table })).toEqual(DONE);
  return visitor;
}

/** The same browser on a new connection, with the moves that it had. */
export async function comeBack(address, earlier) {
  const client = await Client.connect(address, { key: earlier.key });
  client.table = earlier.table;
  expect(await client.greet({ type: "visit", table: earlier.id, seen: seenOf(earlier.table) })).toEqual(DONE);
  return client;
}

/** A host and a guest at a new table. */
export async function pair([hostsServer, guestsServer = hostsServer], invitation = MATCH) {
  const ann = await open(hostsServer, invitation);
  const bo = await visit(guestsServer, ann.id);
  expect(await bo.ask({ type: "join", guest: { name: "Bo" } })).toEqual(DONE);
  await inStep([bo, ann]);
  return [ann, bo];
}

/** Waits until all have seen what the first has. */
export async function inStep([first, ...others]) {
  for (const other of others) await eventually(() => other.table && other.seen).toEqual(first.seen);
}

/** Makes the next throw or flip. */
export async function step(players) {
  const { type, seat } = nextMove(players[0].table.position());
  expect(await players[seat].move(type)).toEqual(DONE);
  await inStep([players[seat], players[1 - seat]]);
}

export async function playGame(players) {
  do await step(players);
  while (["throwing", "tied"].includes(players[0].view.phase));
}
