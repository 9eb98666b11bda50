/** Leaving a game at a real terminal, by key or by signal, loses nothing. */
import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  atTerminal,
  expectCleanEnd,
  KEYS,
  RACE,
  READY,
  readJson,
  roll,
  scratch,
  words,
} from "./terminal-helpers.ts";

const { down, up, ctrlC, ctrlD } = KEYS;

describe.each([
  ["Ctrl-C", ctrlC],
  ["the end of input", ctrlD],
])("%s", (_, key) => {
  const [ann, bo] = [["● Roll for Ann"], ["● Roll for Bo"]];

  it.each([
    ["a name", ["dice-roller"], [], "First player's name", null],
    ["money", words("dice-roller --players Ann Bo"), [], "Ann's money", null],
    ["the dice", words("dice-roller --players Ann Bo --money 5"), [], "Dice per player", null],
    ["the first move", READY, [], "● Roll for Ann", 0],
    ["the bet", READY, [["● Roll for Ann", down]], "Bet, up to", 0],
    ["a tumbling die", READY, [ann], "╭───────╮", 1],
    ["the question on quitting", READY, [ann, ["● Roll for Bo", up]], "● Keep playing", 1],
    ["the coin", [...READY, ...words("--faces 2,2 --coins h")], [ann, bo], "● Flip coin", 2],
    ["a race", RACE, [ann], "● Roll for Bo", 1],
  ])("at %s leaves cleanly, and saves what was played", async (_, args, steps, prompt, moves) => {
    const path = scratch()("game.json");
    const terminal = atTerminal([...args, "--save", path]);
    for (const step of steps) await terminal.answers(...step);
    await terminal.sees(prompt);
    terminal.child.write(key);
    await expectCleanEnd(terminal);
    expect(existsSync(path) ? readJson(path).moves.length : null).toBe(moves);
    expect(terminal.text()).toContain(moves === null ? "none is saved" : `saved in ${path}`);
  });
});

it("leaves at an end of input that came before the first prompt", async () => {
  const terminal = atTerminal(READY);
  terminal.child.write(ctrlD);
  await expectCleanEnd(terminal);
});

it.each([
  ["SIGTERM", 15, (child) => child.kill("SIGTERM")],
  ["a closed terminal", 1, (child) => child.destroy()],
])("saves at %s", async (_, signal, end) => {
  const path = scratch()("game.json");
  const terminal = atTerminal([...READY, "--save", path]);
  await roll(terminal, "Ann");
  await terminal.sees("● Roll for Bo");
  end(terminal.child);
  expect(await terminal.ended).toBe(`signal ${signal}`);
  expect(readJson(path).moves).toHaveLength(1);
});
