/** A teacher and pupils, as their browsers talk to the server. */
import { expect } from "vitest";
import { Board } from "../src/online/class/board.ts";
import { newId } from "../src/table/save.ts";
import { Client, DONE } from "./online-client.ts";

/** A whole game of so many rolls. */
export const gameOf = (rolls) => ({
  id: newId(),
  startedAt: "2026-01-02T03:04:05.000Z",
  faces: [...Array(rolls - 5).fill(1), 2, 3, 4, 5, 6],
});

export const wish = (client, type, details) => client.ask({ type: "class", wish: { type, ...details } });
export const send = (pupil, game) => wish(pupil, "result", { game });
export const throwTwo = (pupil, ...faces) =>
  wish(pupil, "result", { experiment: "two-dice", game: { ...gameOf(6), faces } });
export const codeOf = ({ replies }) => replies.find(({ type }) => type === "class").class;
export const statusOf = ({ replies }) => replies.findLast(({ type }) => type === "pupil").status;

export function follow({ replies }) {
  const board = new Board();
  for (const { events = [] } of replies) for (const event of events) board.apply(event);
  return board;
}

/** Each pupil on a teacher's board, as "Sam #2" for the second Sam. */
export const labelsOf = (teacher) =>
  [...follow(teacher).pupils.values()].map(({ name, nth }) => `${name} #${nth}`);

/** Each guess on a teacher's board, as "Ann ruin 30". */
export const guessesOf = (teacher) =>
  [...follow(teacher).pupils.values()].flatMap(({ name, guesses }) =>
    [...guesses].map((guess) => [name, ...guess].join(" ")),
  );

/** Each result on a teacher's board, as "Ann 8". */
export function boardOf(teacher) {
  const board = follow(teacher);
  return [...board.results.values()].map(
    ({ pupil, game }) => `${board.pupils.get(pupil).name} ${game.outcome}`,
  );
}

async function greeted(address, greeting, key) {
  const client = await Client.connect(address, { key });
  expect(await client.greet(greeting)).toEqual(DONE);
  return client;
}

export const openClass = (address) => greeted(address, { type: "open-class" });
export const teach = (address, code, key, secrets) =>
  greeted(address, { type: "teach-class", class: code, secrets }, key);
export const visitClass = (address, code, key) => greeted(address, { type: "visit-class", class: code }, key);

export async function joinClass(address, teacher, name) {
  const pupil = await visitClass(address, codeOf(teacher));
  expect(await wish(pupil, "join", { name })).toEqual(DONE);
  return pupil;
}
