import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { writeHistory } from "../src/table/write-save.ts";
import {
  atTerminal,
  expectCleanEnd,
  KEYS,
  RACE,
  READY,
  readJson,
  roll,
  run,
  scratch,
  WORKED_GAME,
  words,
} from "./terminal-helpers.ts";

const { down, up, erase, enter, ctrlC } = KEYS;
const COLOUR = /\[(3[0-7]|9[0-7])m/;

describe("at a terminal", () => {
  it("plays the worked game move by move, in colour and with pips", async () => {
    const path = scratch()("game.json");
    const terminal = atTerminal([...WORKED_GAME, "--save", path]);
    await roll(terminal, "Ann");
    await terminal.sees(`│  ╭───────╮ ╭───────╮
│  │ ●     │ │ ●   ● │
│  │       │ │   ●   │
│  │     ● │ │ ●   ● │
│  ╰───────╯ ╰───────╯
│  Ann rolls 2 and 5, for a total of 7.`);
    await roll(terminal, "Bo");
    await terminal.sees("Chance to win: Ann 58%, Bo 42%.");
    await roll(terminal, "Ann", "Bo", "Ann");
    await terminal.sees("Bo needs 9 to win, 8 to tie.");
    await roll(terminal, "Bo");
    await terminal.sees(`│  Roll 1  Roll 2  Roll 3  Total  Money
│       7       9       3     19     90  Ann
│       6       5      11     22    110  Bo
│
◆  Bo wins 10, with 22 against 19.`);
    await expectCleanEnd(terminal);
    expect(terminal.raw()).toMatch(COLOUR);
    expect(run("replay", path)).toEqual(run(...WORKED_GAME));
  });

  it("asks for the settings, and keeps a wrong answer to be mended", async () => {
    const path = scratch()("game.json");
    const terminal = atTerminal(["dice-roller", "--save", path]);
    await terminal.answers("First player's name", "Sam 🐺");
    await terminal.answers("Sam 🐺's money", "1.5");
    await terminal.answers("has a fraction", "00");
    await terminal.answers("Second player's name", "sam 🐺");
    await terminal.answers("must differ", `${erase}2`);
    await terminal.answers("sam 2's money");
    await terminal.answers("Dice per player", down);
    await terminal.answers("Rolls per game");
    await terminal.answers("Change the bet", down);
    await terminal.answers("Bet, up to 100", "101");
    await terminal.answers("from 1 to 100", erase);
    await terminal.answers("Game 1, bet 10.", up);
    await terminal.sees("The match is a draw.");
    await expectCleanEnd(terminal);
    expect(readJson(path)).toMatchObject({
      setup: {
        players: [
          { name: "Sam 🐺", money: 1500 },
          { name: "sam 2", money: 100 },
        ],
        dice: 3,
        rolls: 3,
      },
      moves: [{ type: "bet", amount: 10 }, { type: "quit" }],
    });
  });

  it("offers the coin only on a tie, and plays to ruin, without colour under NO_COLOR", async () => {
    const terminal = atTerminal([...READY, ...words("--bet 100 --faces 3,3 --coins tails")], {
      env: { NO_COLOR: "1" },
    });
    await roll(terminal, "Ann", "Bo");
    await terminal.answers("● Flip coin");
    await terminal.sees("Bo wins 100 on tails. Bo wins the match!");
    await expectCleanEnd(terminal);
    expect(terminal.text().split("A tie!")[0]).not.toContain("Flip coin");
    expect(terminal.raw()).not.toMatch(COLOUR);
  });

  it("asks before quitting in mid-game, and offers a rematch with the seed's next round", async () => {
    const terminal = atTerminal([...READY, "--seed", "x"]);
    await roll(terminal, "Ann");
    await terminal.answers("● Roll for Bo", up);
    await terminal.answers("● Keep playing");
    await terminal.answers("● Roll for Bo", up);
    await terminal.answers("● Keep playing", down);
    await terminal.sees("The match is a draw.\n│  Ann has 100, Bo has 100.");
    await terminal.answers("● Leave", down);
    await terminal.sees('Seeded with "x", round 2.');
    await terminal.answers("● Roll for Ann", up);
    await terminal.answers("● Leave", up);
    await terminal.answers("First player's name");
    await terminal.sees("Ann's money");
    terminal.child.write(ctrlC);
    await expectCleanEnd(terminal);
  });

  it("plays a race to its end", async () => {
    const terminal = atTerminal([...RACE, "--faces", "1,1,2,1,3,1,4,1,5,1,6"]);
    for (let turn = 0; turn < 11; turn++) await roll(terminal, turn % 2 ? "Bo" : "Ann");
    await terminal.sees("1 2 3 4 5 6  Ann, 6 rolls\n│  1 · · · · ·  Bo, 5 rolls");
    await terminal.sees("Ann wins in 6 rolls!\n│  Both players together took 11 rolls.");
    await expectCleanEnd(terminal);
  });

  it("lets the other player start a New Game", async () => {
    const terminal = atTerminal(RACE);
    await terminal.answers("● Roll for Ann", up);
    await terminal.answers("● Leave", down);
    await terminal.answers("● Roll for Bo", up);
    await terminal.answers("● Leave");
    await expectCleanEnd(terminal);
  });

  it("takes digits between games for a new bet, typed or pasted", async () => {
    const path = scratch()("game.json");
    const terminal = atTerminal([...READY, "--save", path]);
    await terminal.sees("● Roll for Ann");
    terminal.child.write("4");
    await terminal.answers("Bet, up to 100", "2");
    await terminal.answers("bet 42", "17");
    await terminal.sees("bet 17");
    await roll(terminal, "Ann");
    // In mid-game the digit means nothing, and Enter rolls.
    await terminal.answers("● Roll for Bo", "9");
    await terminal.sees("Bo rolls");
    terminal.child.write(ctrlC);
    await expectCleanEnd(terminal);
    expect(readJson(path).moves.map(({ type, amount }) => amount ?? type)).toEqual([
      42,
      17,
      "throw",
      "throw",
    ]);
  });

  it("quits at q, but asks first in mid-game", async () => {
    const terminal = atTerminal(READY);
    await terminal.sees("Quit (q)");
    terminal.child.write("q");
    await terminal.sees("The match is a draw.");
    await terminal.answers("● Leave", down);
    await roll(terminal, "Ann");
    await terminal.sees("● Roll for Bo");
    terminal.child.write("q");
    await terminal.answers("● Keep playing", down);
    await terminal.sees("● Leave");
    terminal.child.write("q");
    await expectCleanEnd(terminal);
  });

  it("neither repeats a prompt nor loses an answer at Escape", async () => {
    const terminal = atTerminal(words("dice-roller --money 5 --dice 1 --rolls 1"));
    await terminal.answers("First player's name", `An${KEYS.escape}n`);
    await terminal.answers("Second player's name");
    await terminal.answers("● Roll for Ann", KEYS.escape);
    await terminal.sees("Ann rolls");
    expect(terminal.text().split("● Roll for Ann")).toHaveLength(2);
  });

  it("throws once for a double press", async () => {
    const path = scratch()("game.json");
    const terminal = atTerminal([...READY, "--save", path]);
    await terminal.answers("● Roll for Ann", enter);
    await terminal.sees("● Roll for Bo");
    terminal.child.write(ctrlC);
    await expectCleanEnd(terminal);
    expect(readJson(path).moves).toHaveLength(1);
  });

  it("widens the score sheet for large amounts", async () => {
    const terminal = atTerminal(words("dice-roller --money 1000000 --bet 1 --dice 1 --rolls 1 --faces 6,1"));
    await roll(terminal, "Player 1", "Player 2");
    await terminal.sees(`│  Roll 1  Total      Money
│       6      6  1,000,001  Player 1
│       1      1    999,999  Player 2`);
  });

  it("wipes every row of a menu, also where it wraps", async () => {
    const terminal = atTerminal(READY, { cols: 24 });
    await terminal.answers("Quit (q)");
    await terminal.sees("Ann rolls");
    const [, menu, rowsWiped] = /\[\?25l(.*?)\[(\d+)A.\[J/s.exec(terminal.raw());
    const rows = stripVTControlCharacters(menu).split("\r\n").slice(0, -1);
    expect(rows).toHaveLength(Number(rowsWiped));
    expect(rows.filter((row) => row.length > 24)).toEqual([]);
  });

  it("heads each save of an export with its game, players and local time", async () => {
    const file = scratch();
    run(...WORKED_GAME, "--save", file("game.json"));
    const saves = ["2026-12-25T10:00:00.000Z", "2026-12-25T10:00:00+01"].map((startedAt) => ({
      ...readJson(file("game.json")),
      startedAt,
    }));
    writeFileSync(file("all.json"), writeHistory(saves));
    const terminal = atTerminal(["replay", file("all.json")], { env: { TZ: "Asia/Tokyo" } });
    await terminal.sees("== Dice Roller: Ann and Bo ==\nSave 1 of 2, begun 25 Dec 2026, 19:00\n");
    await terminal.sees("Save 2 of 2, begun 2026-12-25T10:00:00+01\n");
    await expectCleanEnd(terminal);
  });

  it("draws digits where pips would wrap", async () => {
    const terminal = atTerminal(words("dice-roller --dice 5 --rolls 1 --faces 1,2,3,4,5,6,6,6,6,6"), {
      cols: 40,
    });
    await roll(terminal, "Player 1");
    await terminal.sees("[1][2][3][4][5]");
  });

  it.each(["unique-six", "dice-roller --auto", "unique-six --players Ann Bo --json"])(
    "%s asks nothing",
    async (line) => {
      const args = [...words(line), "--seed", "x"];
      const terminal = atTerminal(args);
      await expectCleanEnd(terminal);
      expect(terminal.raw().replaceAll("\r", "")).toBe(run(...args).stdout);
    },
  );

  it("plays for one name with a comma, and tells only a terminal how to give two", async () => {
    const args = words("unique-six --players Cy,Di --seed x");
    const terminal = atTerminal(args);
    await terminal.sees("Congratulations");
    await terminal.sees("--players Cy Di");
    await expectCleanEnd(terminal);
    expect(run(...args)).toMatchObject({ status: 0, stderr: "" });
  });

  it.each(["unique-six", "dice-roller --auto", "dice-roller --json"])(
    "%s ends by saying where it saved, but not in a pipe",
    async (line) => {
      const path = scratch()("game.json");
      const args = [...words(line), "--seed", "x", "--save", path];
      const terminal = atTerminal(args);
      await expectCleanEnd(terminal);
      const piped = run(...args);
      expect(piped.stderr).toBe("");
      expect(terminal.text()).toBe(`${piped.stdout}The game is saved in ${path}\n`);
    },
  );

  it("keeps both the game and a file that took the save's name during play", async () => {
    const file = scratch();
    const terminal = atTerminal([...READY, "--save", file("game.json")], { env: { TMPDIR: file() } });
    await roll(terminal, "Ann");
    await terminal.sees("● Roll for Bo");
    writeFileSync(file("game.json"), "My thesis");
    terminal.child.write(ctrlC);
    expect(await terminal.ended).toBe(1);
    expect(readFileSync(file("game.json"), "utf8")).toBe("My thesis");
    const rescued = file(readdirSync(file()).find((name) => name !== "game.json"));
    expect(terminal.text()).toContain(`saved in ${rescued}`);
    expect(readJson(rescued).moves).toHaveLength(1);
  });
});
