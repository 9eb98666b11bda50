import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { diceRoller } from "../games/dice-roller/definition.ts";
import { DiceRoller } from "../games/dice-roller/rules.ts";
import { Player } from "../games/unique-six/player.ts";
import { nextMove } from "./game.ts";
import { seededChance } from "./seeded.ts";
import { FACES } from "./types.ts";

const facesOf = (chance, length) => Array.from({ length }, () => chance.face());
const coinsOf = (chance, length) => Array.from({ length }, () => chance.coin());

// Links and saves rely on these. If one fails, the code is wrong, never the row.
test.each([
  ["sixfold", 1, "2654661432635632452652655444455532322134", "HTTTTTHTTTHT"],
  ["sixfold", 2, "6463354626653624324224426512155444323242", "HHTHHTHTHHTH"],
  ["", 1, "2665342152643236532211336631243542244123", "HTTTHHHHTTTH"],
  ["caf\u00e9 🎲", 1, "4353134124152543556312516266364646253312", "TTTTTHHHHTTH"],
  ["cafe\u0301 🎲", 1, "4353134124152543556312516266364646253312", "TTTTTHHHHTTH"],
  ["a/b", 12, "5241232416346566551443313646236225565523", "TTTTHTTTTTHH"],
])("seed %j, round %i, is pinned", (seed, round, faces, coins) => {
  const chance = seededChance(seed, round);
  expect(facesOf(chance, 40).join("")).toBe(faces);
  expect(coinsOf(chance, 12)).toEqual([...coins].map((side) => (side === "H" ? "heads" : "tails")));
});

test("a long run follows the recipe in docs/library.md, however faces and coins are mixed", () => {
  const bytesOf = (stream) =>
    Array.from({ length: 40 }, (_, block) => [
      ...createHash("sha256").update(`sixfold/${stream}/1/${block}/Friday`).digest(),
    ]).flat();
  const faces = bytesOf("faces").flatMap((byte) => (byte < 252 ? [(byte % 6) + 1] : []));
  const coins = bytesOf("coins").map((byte) => (byte % 2 === 0 ? "heads" : "tails"));
  expect(faces.length).toBeLessThan(coins.length);

  const chance = seededChance("Friday");
  const drawn = faces.map(() => [chance.face(), chance.coin()]);
  expect(drawn).toEqual(faces.map((face, index) => [face, coins[index]]));
});

describe("seeds that show something at once", () => {
  function playUntil(phase, seed) {
    const game = new DiceRoller({}, seededChance(seed));
    while (game.view().phase !== phase)
      game.apply(game.decide(nextMove({ definition: diceRoller, view: game.view() })));
    return game;
  }

  test("tie-9 ties its first game, and the coin shows tails", () => {
    const game = playUntil("tied", "tie-9");
    expect(game.view()).toMatchObject({ totals: [22, 22], gamesSettled: 0 });
    expect(game.decide({ type: "flip", seat: 0 }).coin).toBe("tails");
  });

  test("ruin-1 ruins the first player in four games, with no tie", () => {
    const { games, players } = playUntil("over", "ruin-1").report();
    expect(games.map(({ totals }) => totals.join(":"))).toEqual(["23:24", "14:28", "11:28", "19:29"]);
    expect(players.map(({ money }) => money)).toEqual([0, 200]);
  });

  test("eight-58 ends Unique Six in eight rolls", () => {
    expect(facesOf(seededChance("eight-58"), 8)).toEqual([6, 4, 5, 1, 6, 2, 6, 3]);
    expect(new Player(seededChance("eight-58")).play()).toBe(8);
  });
});

test("a seed has at most 10,000 characters, an emoji counting as one", () => {
  for (const character of ["a", "🎲"]) {
    expect(FACES).toContain(seededChance(character.repeat(10_000)).face());
    expect(() => seededChance(character.repeat(10_001))).toThrow("A seed has at most 10,000 characters.");
  }
});
