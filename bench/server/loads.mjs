/** What the players do to a server. Each load is given `sitDown`, which opens a table and gives its `move`. */
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns, median } from "../measure.mjs";

const WARM_UP_MS = 2000;
const STEADY_SECONDS = 20;
const FLAT_OUT_SECONDS = 8;
const OPENED_AT_ONCE = 50;

/** 2,000 tables at one move a second each, spread evenly over the second. */
export async function steady(sitDown) {
  const tables = await open(sitDown, 2000);
  const start = performance.now() + WARM_UP_MS;
  const delays = [];
  await each(tables, async (move, index) => {
    for (let second = -WARM_UP_MS / 1000; second < STEADY_SECONDS; second++) {
      const due = start + (second + index / tables.length) * 1000;
      await sleep(Math.max(0, due - performance.now()));
      await move();
      // From when it was due, so that a stall also counts against the moves that it held up.
      if (second >= 0) delays.push(performance.now() - due);
    }
  });
  delays.sort((a, b) => a - b);
  return { median: median(delays), p99: delays[Math.floor(delays.length * 0.99)] };
}

/** 200 tables, each moving as soon as the last move has arrived. */
export async function flatOut(sitDown) {
  const tables = await open(sitDown, 200);
  const start = performance.now() + WARM_UP_MS;
  const end = start + FLAT_OUT_SECONDS * 1000;
  let moves = 0;
  await each(tables, async (move) => {
    for (let now = performance.now(); now < end; now = performance.now()) {
      if (now >= start) moves++;
      await move();
    }
  });
  return { rate: moves / FLAT_OUT_SECONDS };
}

/** Ten new matches and ten of 10,000 moves take turns on one server. Gives microseconds a move. */
export async function longAndShort(sitDown) {
  const play = async (tables, moves) => {
    const started = performance.now();
    await each(tables, async (move) => {
      for (let made = 0; made < moves; made++) await move();
    });
    return ((performance.now() - started) * 1000) / (tables.length * moves);
  };
  const old = await open(sitDown, 10);
  await play(old, 10_000);
  const samples = await inTurns([() => open(sitDown, 10), () => old], 15, async (tables) =>
    play(await tables(), 100),
  );
  const [short, long] = samples.map(median);
  return { short, long };
}

async function open(sitDown, count) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, sitDown))));
  }
  return tables;
}

function each(tables, play) {
  return Promise.all(tables.map(play));
}
