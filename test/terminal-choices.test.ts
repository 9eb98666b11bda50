/** Choices and the computer, with somebody at the keyboard. */
import { describe, expect, it } from "vitest";
import {
  atTerminal,
  expectCleanEnd,
  KEYS,
  READY,
  readJson,
  roll,
  scratch,
  words,
} from "./terminal-helpers.ts";

const { down, up, erase, ctrlC, ctrlD } = KEYS;
const TWO_DICE = words("dice-roller --players Ann Bo --money 100 --dice 2 --rolls 1");

function sitting(args, more) {
  const path = scratch()("game.json");
  const terminal = atTerminal([...args, ...words(more), "--save", path]);
  const presses = async (prompt, key) => {
    await terminal.sees(prompt);
    terminal.child.write(key);
  };
  return { ...terminal, presses, save: () => readJson(path) };
}

describe("at a terminal", () => {
  it("throws again the dice whose faces are typed, keeps where nothing could help, and reviews", async () => {
    const terminal = sitting(TWO_DICE, "--house-rules rethrow --faces 2,5,1,6,6");
    await roll(terminal, "Ann");
    await terminal.answers("● Keep 2 and 5", "3");
    await terminal.answers("No die shows 3: the throw is 2 and 5.", `${erase}5`);
    await roll(terminal, "Bo");
    await terminal.sees("Bo wins 25, with 12 against 3.");
    await terminal.sees("Game 1, at 7 to 0. Best: throw the 2 again.");
    await expectCleanEnd(terminal);
    expect(terminal.save().moves.slice(1)).toMatchObject([
      { type: "rethrow", dice: [1], faces: [1] },
      { type: "throw" },
      { type: "keep", seat: 1 },
    ]);
  });

  it("lets the computer double, gives a hint, and says what a drop gave up", async () => {
    const terminal = sitting(READY, "--house-rules double --computer perfect --faces 1");
    await roll(terminal, "Ann");
    await terminal.sees("Bo doubles!");
    await terminal.presses("● Take, and play for 50", "?");
    await terminal.presses("Best: Drop, and pay 25.", "x");
    await terminal.sees("Ann drops. The chance given up was 8%.");
    await terminal.sees("     –      0    125  Bo");
    await expectCleanEnd(terminal);
  });

  it("offers house rules, a length and the computer before the first throw", async () => {
    const terminal = sitting(READY, "--bet 7");
    await terminal.presses("House rules, length or the computer (h)", "h");
    await terminal.answers("● None", down);
    await terminal.answers("● Until ruin", down);
    await terminal.answers("● A person", up);
    await terminal.sees("The computer plays for Bo: perfect.");
    await terminal.presses("Game 1 of 5, bet 7", "q");
    await expectCleanEnd(terminal);
    expect(terminal.save().setup).toMatchObject({
      mode: "computer",
      players: [{ name: "Ann" }, { name: "Bo", computer: "perfect" }],
      houseRules: ["rethrow"],
      length: 5,
    });
  });

  it("shows six rows with the faces at risk, and saves when the faces run out", async () => {
    const terminal = sitting(words("unique-six --players A B C D E F"), "--house-rules press-on --faces 4,2");
    await roll(terminal, "A");
    await terminal.answers("● Press on, and risk 4");
    await terminal.sees(" · (2) · (4) ·  · ");
    await terminal.presses("F, 0 rolls", "s");
    await roll(terminal, "B");
    expect(await terminal.ended).toBe(2);
    expect(terminal.text()).toContain("too few faces");
    expect(terminal.save().moves.map(({ type }) => type)).toEqual(["throw", "throw", "stop"]);
  });

  it.each([
    [
      "the dice to pick",
      ctrlD,
      "--house-rules rethrow --faces 2,5",
      ["● Roll for Ann", "\r", "● Keep", "2", "go back"],
    ],
    ["the house rules", ctrlC, "--bet 5", ["(h)", "h", "● None"]],
    ["a match between computers", ctrlC, "--computer easy good --bet 1", ["Ann rolls"]],
  ])("leaves cleanly at %s", async (_, key, more, steps) => {
    const terminal = sitting(TWO_DICE, more);
    for (let at = 0; at < steps.length; at += 2) await terminal.presses(steps[at], steps[at + 1] ?? key);
    await expectCleanEnd(terminal);
    expect(terminal.save().moves.length).toBeGreaterThan(0);
  });
});
