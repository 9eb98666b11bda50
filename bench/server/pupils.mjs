/** A teacher and pupils, who talk to the server as their browsers do. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { playTrial } from "../../dist/experiments/experiment.js";
import { EXPERIMENTS } from "../../dist/experiments/index.js";
import { ONLINE_PATH, PROTOCOL } from "../../dist/online/protocol.js";
import { newId } from "../../dist/table/save.js";
import { median } from "../measure.mjs";

const BETWEEN_ROUNDS_MS = 100;
/** Each pupil's trials in each part of a lesson, one a second. No pupil is quicker. */
const TRIALS = 36;

/** Opens a class. Each result adds to `times` how long it took from its sending until the teacher's connection had it. */
async function openClass(address, size, times) {
  const key = newId();
  const sentAt = new Map();
  let code;
  const teacher = await connect(address, { type: "open-class", key }, (reply) => {
    code ??= reply.class;
    for (const { game } of reply.events ?? []) if (game) times.push(performance.now() - sentAt.get(game.id));
  });
  const join = async (_, n) => {
    const pupil = await connect(address, { type: "visit-class", key: newId(), class: code });
    await pupil.wish({ type: "join", name: `Pupil ${n + 1}` });
    return pupil;
  };
  const pupils = await Promise.all(Array.from({ length: size }, join));
  const handIn = (pupil, experiment, game) => {
    sentAt.set(game.id, performance.now());
    return pupil.wish({ type: "result", experiment: experiment.id, game });
  };
  return { key, code, teacher, pupils, handIn };
}

/** Classes go through every experiment at once, twice. Gives the server's memory in MB after each time, by `memory`. */
export async function school(address, classes, size, memory) {
  const times = [];
  const rooms = await Promise.all(Array.from({ length: classes }, () => openClass(address, size, times)));
  const teach = async ({ teacher, pupils, handIn }) => {
    for (const experiment of EXPERIMENTS) {
      await teacher.wish({ type: "afresh", experiment: experiment.id });
      await teacher.wish({ type: "pick", experiment: experiment.id });
      const play = async (pupil) => {
        await sleep(Math.random() * 1000);
        await pupil.wish({ type: "guess", experiment: experiment.id, guess: experiment.guesses.from });
        for (let trial = 0; trial < TRIALS; trial++)
          await Promise.all([handIn(pupil, experiment, played(experiment)), sleep(1000)]);
      };
      await Promise.all(pupils.map(play));
    }
  };
  const lesson = () => Promise.all(rooms.map(teach)).then(memory);
  const [first, second] = [await lesson(), await lesson()];
  if (times.length !== 2 * classes * size * TRIALS * EXPERIMENTS.length)
    throw new Error(`The boards got ${times.length} results.`);
  for (const { socket } of rooms.flatMap(({ teacher, pupils }) => [teacher, ...pupils])) socket.terminate();
  return { ...spreadOf(times), first, second };
}

/** All pupils of one class finish a game at one moment, round after round. */
export async function finishingAtOnce(address, size, rounds) {
  const times = [];
  const { key, code, teacher, pupils, handIn } = await openClass(address, size, times);
  for (let round = 0; round < rounds; round++) {
    const games = pupils.map(() => played(EXPERIMENTS[0]));
    await Promise.all(games.map((game, n) => handIn(pupils[n], EXPERIMENTS[0], game)));
    await sleep(BETWEEN_ROUNDS_MS);
  }
  await teacher.ask({ type: "ping" });
  if (times.length !== size * rounds) throw new Error(`The board got ${times.length} results.`);

  const started = performance.now();
  const board = await connect(address, { type: "teach-class", key, class: code });
  const opening = performance.now() - started;
  for (const { socket } of [teacher, board, ...pupils]) socket.terminate();
  return { ...spreadOf(times), opening };
}

function spreadOf(times) {
  return { median: median(times), p99: times.sort((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1] };
}

function played(experiment) {
  const { faces, coins } = playTrial(experiment);
  return { id: newId(), startedAt: new Date().toISOString(), faces, coins };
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
  return { socket, ask, wish: (wish) => ask({ type: "class", wish }) };
}
