/** A teacher and pupils, who talk to the server as their browsers do. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { Player } from "../../dist/index.js";
import { ONLINE_PATH, PROTOCOL } from "../../dist/online/protocol.js";
import { newId } from "../../dist/table/save.js";
import { median } from "../measure.mjs";

const BETWEEN_ROUNDS_MS = 100;

/** Times each result from its sending until the teacher's connection has it. */
export async function finishingAtOnce(address, pupils, rounds) {
  const key = newId();
  const sentAt = new Map();
  const times = [];
  let code;
  const teacher = await connect(address, { type: "open-class", key }, (reply) => {
    code ??= reply.class;
    for (const { game } of reply.events ?? []) if (game) times.push(performance.now() - sentAt.get(game.id));
  });
  const join = async (_, n) => {
    const pupil = await connect(address, { type: "visit-class", key: newId(), class: code });
    await pupil.ask({ type: "class", wish: { type: "join", name: `Pupil ${n + 1}` } });
    return pupil;
  };
  const room = await Promise.all(Array.from({ length: pupils }, join));

  for (let round = 0; round < rounds; round++) {
    const games = room.map(playedGame);
    const answers = games.map((game, n) => {
      sentAt.set(game.id, performance.now());
      return room[n].ask({ type: "class", wish: { type: "result", game } });
    });
    await Promise.all(answers);
    await sleep(BETWEEN_ROUNDS_MS);
  }
  await teacher.ask({ type: "ping" });
  if (times.length !== pupils * rounds) throw new Error(`The board got ${times.length} results.`);

  const started = performance.now();
  const board = await connect(address, { type: "teach-class", key, class: code });
  const opening = performance.now() - started;
  for (const { socket } of [teacher, board, ...room]) socket.terminate();
  return {
    median: median(times),
    p99: times.sort((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1],
    opening,
  };
}

function playedGame() {
  const player = new Player();
  const faces = [];
  while (!player.done) {
    faces.push(player.die.roll());
    player.keep(faces.at(-1));
  }
  return { id: newId(), startedAt: new Date().toISOString(), faces };
}

async function connect(address, greeting, hear = () => {}) {
  const socket = new WebSocket(new URL(ONLINE_PATH, address));
  let answer;
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    if (reply.type === "done") answer.resolve();
    else if (reply.type === "refused") answer.reject(new Error(reply.message));
    else hear(reply);
  });
  const ask = (request) =>
    new Promise((resolve, reject) => {
      answer = { resolve, reject };
      socket.send(JSON.stringify({ id: 1, ...request }));
    });
  await once(socket, "open");
  await ask({ protocol: PROTOCOL, ...greeting });
  return { socket, ask };
}
