/** A game that shared code has never heard of needs nothing but its place in the list of games. */
import { describe, expect, test, vi } from "vitest";
import { scriptedChance } from "../src/core/chance.ts";
import { nextMove } from "../src/core/game.ts";
import { attempt } from "../src/core/refusal.ts";
import { PROTOCOL } from "../src/online/protocol.ts";
import { readRequest } from "../src/online/requests.ts";
import { newLobby } from "../src/online/table/lobby.ts";
import { Referee } from "../src/online/table/referee.ts";
import { readSaves } from "../src/table/read-save.ts";
import { replay } from "../src/table/replay.ts";
import { newHeader, newId } from "../src/table/save.ts";
import { batches } from "../src/table/simulation.ts";
import { openTable } from "../src/table/table.ts";
import { Tally } from "../src/table/tally.ts";
import { writeSave } from "../src/table/write-save.ts";
import { swap } from "./third-game.ts";

vi.mock("../src/games/index.ts", async (original) => {
  const GAMES = [...(await original()).GAMES, (await import("./third-game.ts")).swap];
  return { GAMES, definitionOf: (id) => GAMES.find((game) => game.id === id) };
});

const NAMES = ["Ann", "Bo", "Cy"];
const planWith = (terms) => ({
  game: "swap",
  setup: { mode: "shared", players: NAMES.map((name) => ({ name })), prize: "the last bun", ...terms },
});
const reopened = (text) => replay(readSaves(Buffer.from(text)));

function playedOut(table) {
  while (nextMove(table.position())) table.play(nextMove(table.position()));
  return table;
}

function chosen() {
  const table = openTable(newHeader(planWith()), scriptedChance([6, 2, 4]));
  for (const [seat, choice] of [{ type: "hold" }, { type: "swap", partner: 0 }, { type: "hold" }].entries()) {
    table.play({ type: "cast", seat });
    table.play({ ...choice, seat });
  }
  return table;
}

test("a table plays the choices that are made", () => {
  expect(chosen().report()).toEqual({ winner: "Bo", dice: [2, 6, 4], prize: "the last bun" });
});

test("its written save replays, and an edited one is refused", () => {
  const table = chosen();
  const text = writeSave(table.save());
  expect(reopened(text).report()).toEqual(table.report());
  expect(reopened(text).save()).toEqual(table.save());
  expect(() => reopened(text.replace('"partner":0', '"partner":2'))).toThrow(/4.*somebody who has thrown/);
  expect(() => reopened(text.replace('"partner":0', '"partner":"Ann"'))).toThrow(/partner.*a number/);
  expect(() => reopened(text.replace('"Cy"', '"Ann"'))).toThrow(/name/);
});

test("a simulation plays what seeded tables do, choices and all", async () => {
  const { study } = swap;
  const trials = [...batches({ plan: planWith({ seed: "bun" }) }, 200)].flat();
  const tables = trials.map((_, at) =>
    playedOut(openTable(newHeader(planWith({ seed: "bun", round: at + 1 })))),
  );
  expect(trials).toEqual(tables.map((table) => study.trialOf(table.view())));
  expect(reopened(writeSave(tables[0].save())).view()).toEqual(tables[0].view());

  const tally = new Tally(3);
  tally.add(trials);
  // The last seat ends with the highest die, and loses only to an equal one.
  expect(tally.wins[2]).toBeGreaterThan(100);
  expect(tally.wins[0] + tally.wins[1] + tally.wins[2]).toBe(200);
});

describe("the referee", () => {
  const read = (request) => readRequest(JSON.stringify({ id: 1, ...request }));

  function seated() {
    const offer = { game: "swap", host: { name: "Ann" }, prize: "the last bun" };
    const { invitation } = read({ type: "open", protocol: PROTOCOL, key: newId(), invitation: offer });
    const referee = new Referee(newLobby(invitation, "Ann"), 100);
    const presence = { present: [true, true, true], overdue: [false, false, false] };
    const ask = (name, request) => {
      for (let next = referee.decide(read(request), name, presence); next; next = referee.automaticChange())
        referee.apply(JSON.parse(JSON.stringify(next)));
    };
    const wish = (name, type, details) => ask(name, { type, match: referee.table.header.id, ...details });
    const move = (name, move) => wish(name, "move", { n: referee.table.moves.length, move });

    ask("Bo", { type: "join", guest: { name: "Bo" } });
    expect([referee.table, referee.openSeat]).toEqual([null, 2]);
    ask("Cy", { type: "join", guest: { name: "Cy" } });
    return { referee, presence, wish, move };
  }

  test("seats three, waits for each choice, and starts again once all agree", () => {
    const { referee, wish, move } = seated();
    for (const [seat, name] of NAMES.entries()) {
      move(name, { type: "cast" });
      expect(referee.awaited).toBe(seat);
      expect(attempt(() => move(NAMES.at(seat - 1), { type: "hold" }))).toMatchObject({
        code: "out-of-turn",
      });
      move(name, seat === 2 ? { type: "swap", partner: 1 } : { type: "hold" });
    }
    const { table } = referee;
    const [a, b, c] = table.moves.flatMap(({ faces = [] }) => faces);
    expect(table.view()).toMatchObject({ phase: "over", dice: [a, c, b] });
    expect(reopened(writeSave(table.save())).report()).toEqual(table.report());

    for (const name of NAMES) {
      expect(referee.table).toBe(table);
      wish(name, "again");
    }
    expect(referee.table.view()).toMatchObject({ phase: "casting", dice: [] });
  });

  test("lets nobody choose their faces", () => {
    expect(attempt(() => seated().move("Ann", { type: "cast", faces: [6] }))).toMatchObject({
      code: "bad-message",
    });
  });

  test("leaves behind a player who leaves a choice open", () => {
    const { referee, presence, wish, move } = seated();
    move("Ann", { type: "cast" });
    presence.overdue[0] = true;
    wish("Cy", "leave-behind", { seat: 0 });
    expect(referee.table.moves.at(-1)).toEqual({ n: 1, type: "quit", seat: 0 });
  });
});
