import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReconnectingSocket, troubleOf } from "./socket.ts";

vi.mock("../../platform/motion.ts", () => ({ between: (_low, high) => high }));

let sockets = [];
let page = new EventTarget();

class FakeWebSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.readyState = 3;
  }
  async open() {
    this.readyState = 1;
    this.onopen();
    await pass(0);
  }
  answer(reply = { type: "done" }) {
    this.onmessage?.({ data: JSON.stringify({ id: this.sent.at(-1).id, ...reply }) });
  }
}

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  page = new EventTarget();
  vi.stubGlobal("WebSocket", FakeWebSocket);
  vi.stubGlobal("location", { href: "http://table.test/" });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function greeting() {
  let greetings = 0;
  const socket = new ReconnectingSocket(() => ({ type: "visit", seen: greetings++ }), vi.fn());
  const stop = socket.open();
  await sockets[0].open();
  return { socket, stop };
}

async function connected() {
  const opened = await greeting();
  sockets[0].answer();
  await pass(0);
  return opened;
}

test("a request that meets silence fails, is not sent again, and the socket greets afresh", async () => {
  const { socket } = await connected();
  const asked = socket.request({ type: "throw" }).catch(({ code }) => code);
  await pass(5000);
  expect([await asked, troubleOf(socket.state.value)]).toEqual([
    "unavailable",
    "The connection is lost. Reconnecting…",
  ]);
  await pass(300);
  await sockets[1].open();
  sockets[1].answer();
  await pass(0);
  expect(sockets[1].sent).toEqual([{ type: "visit", seen: 1, id: 1 }]);
  expect(troubleOf(socket.state.value)).toBeNull();
});

test("nothing is sent before the greeting is answered", async () => {
  const { socket } = await greeting();
  await expect(socket.request({ type: "throw" })).rejects.toThrow("did not answer");
  expect(sockets[0].sent).toHaveLength(1);
});

test("waking up during the wait for a retry makes one connection, not two", async () => {
  await connected();
  sockets[0].onclose();
  await pass(0);
  for (const event of ["online", "visibilitychange"]) page.dispatchEvent(new Event(event));
  await pass(4000);
  expect(sockets).toHaveLength(2);
});

test("a socket that is stopped just as it is greeted leaves nothing running", async () => {
  const { stop } = await greeting();
  sockets[0].answer();
  stop();
  await pass(60_000);
  expect([sockets.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a table that does not exist is not asked for again", async () => {
  const { socket } = await greeting();
  sockets[0].answer({ type: "refused", code: "no-table", message: "There is no such table." });
  await pass(60_000);
  page.dispatchEvent(new Event("online"));
  expect([sockets.length, troubleOf(socket.state.value)]).toEqual([1, "There is no such table."]);
});

test("a socket that was stopped is not called connected, or a pupil's game would be tried for ever", async () => {
  const { socket, stop } = await connected();
  stop();
  expect(socket.state.value.is).toBe("connecting");
});
