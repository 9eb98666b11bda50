/**
 * Two players at one table of each kind of server, all on bare WebSockets so that the load costs alike.
 * Each function gives `move`, which makes the next move and resolves once it has reached the other player.
 */
import { once } from "node:events";
import { WebSocket } from "ws";
import { nextMove } from "../../dist/core/game.js";
import { ONLINE_PATH, PROTOCOL } from "../../dist/online/protocol.js";
import { newId } from "../../dist/table/save.js";
import { openTable } from "../../dist/table/table.js";

const TERMS = {
  game: "dice-roller",
  host: { name: "Ann" },
  money: [1_000_000, 1_000_000],
  dice: 2,
  rolls: 3,
};

/** `read` turns a text into a message. `next` waits for a message that passes a test, and gives it. */
async function connect(url, read) {
  const socket = new WebSocket(url, { origin: url.origin, perMessageDeflate: false });
  let waiting;
  socket.on("error", () => {}).on("close", () => waiting?.reject(new Error("A connection was lost.")));
  socket.on("message", (text) => {
    const message = read(String(text), socket);
    if (!waiting?.test(message)) return;
    waiting.resolve(message);
    waiting = undefined;
  });
  await once(socket, "open");
  const next = (test) => new Promise((resolve, reject) => (waiting = { test, resolve, reject }));
  return { next, send: (text) => socket.send(text) };
}

export async function atSixfold(address) {
  let [id, tableId, table] = [0];
  const read = (text) => {
    const reply = JSON.parse(text);
    if (reply.type === "refused") throw new Error(reply.message);
    if (reply.type === "welcome") tableId = reply.table;
    if (reply.header) table ??= openTable(reply.header);
    for (const move of reply.moves ?? []) if (move.n === table.moves.length) table.apply(move);
    return reply;
  };
  const url = new URL(ONLINE_PATH, address);
  const players = [await connect(url, read), await connect(url, read)];
  const send = (seat, request) => players[seat].send(JSON.stringify({ id: ++id, ...request }));
  const ask = (seat, request) => {
    send(seat, request);
    return players[seat].next(({ type }) => type === "done");
  };
  await ask(0, { type: "open", protocol: PROTOCOL, key: newId(), invitation: TERMS });
  await ask(1, { type: "visit", protocol: PROTOCOL, key: newId(), table: tableId });
  await ask(1, { type: "join", guest: { name: "Bo" } });
  await ask(0, { type: "bet", match: table.header.id, amount: 1 });
  return () => {
    const { type, seat } = nextMove(table.position());
    const n = table.moves.length;
    send(seat, { type: "move", match: table.header.id, n, move: { type } });
    return players[1 - seat].next(({ moves }) => moves?.[0]?.n === n);
  };
}

/** Its client's messages, in Socket.IO's framing: 0 opens, 2 and 3 are ping and pong, 40 joins, 42 is an event. */
export async function atBoardgame(address) {
  const match = newId();
  const emit = (...event) => `42/dice,${JSON.stringify(event)}`;
  const players = [];
  for (const seat of ["0", "1"]) {
    const player = await connect(new URL("socket.io/?EIO=4&transport=websocket", address), (text, socket) => {
      if (text.startsWith("42")) return JSON.parse(text.slice("42/dice,".length));
      if (text.startsWith("40")) socket.send(emit("sync", match, seat, null, 2));
      else socket.send(text === "2" ? "3" : "40/dice,");
      return [];
    });
    await player.next(([event]) => event === "sync");
    players.push(player);
  }
  let moves = 0;
  return () => {
    const n = moves++;
    const playerID = String(n % 2);
    const action = { type: "MAKE_MOVE", payload: { type: "cast", args: [], playerID } };
    players[n % 2].send(emit("update", action, n, match, playerID));
    return players[1 - (n % 2)].next(([event, , state]) => event === "update" && state._stateID === n + 1);
  };
}

export async function atRelay(address) {
  const match = newId();
  const url = new URL(match, address);
  const players = [await connect(url, JSON.parse), await connect(url, JSON.parse)];
  let moves = 0;
  return () => {
    const n = moves++;
    players[n % 2].send(JSON.stringify({ id: n, type: "move", match, n, move: { type: "throw" } }));
    return players[1 - (n % 2)].next((move) => move.n === n);
  };
}
