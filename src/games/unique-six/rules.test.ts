import { describe, expect, test } from "vitest";
import { scriptedChance } from "../../core/chance.ts";
import { Player } from "./player.ts";
import { UniqueSix } from "./rules.ts";

const SAMPLE = [1, 4, 3, 1, 5, 6, 3, 2];
const players = [{ name: "Ann" }, { name: "Bo" }];

function roll(game) {
  game.apply(game.decide({ type: "throw", seat: game.view().turn }));
  return game.view();
}

function after(faces, setup) {
  const game = new UniqueSix(setup, scriptedChance(faces));
  for (const _ of faces) roll(game);
  return game;
}

describe("a player", () => {
  test("rolls to six faces, and no further", () => {
    const player = new Player(scriptedChance([...SAMPLE, 5]));
    expect([player.play(), player.play()]).toEqual([8, 8]);
    expect(() => player.keep(1)).toThrow("This player has all six faces.");
    expect(player.die.roll()).toBe(5);
  });

  test("counts a repeat as a roll, but not a face that no die has", () => {
    const player = new Player();
    expect([4, 1, 4].map((face) => player.keep(face))).toEqual([true, true, false]);
    expect(() => player.keep(7)).toThrow("A face must be");
    expect([player.faces, player.rolls, player.done]).toEqual([[1, 4], 3, false]);
  });
});

describe("alone", () => {
  test("the sample game", () => {
    const game = new UniqueSix({ players: [{ name: "Ann" }] }, scriptedChance(SAMPLE));
    const views = SAMPLE.map(() => roll(game));
    const seen = views.map((view) => view.players[0].faces.join(""));
    expect(seen).toEqual(["1", "14", "134", "134", "1345", "13456", "13456", "123456"]);
    expect(views[3].last).toEqual({ seat: 0, face: 1, isNew: false });
    expect(views[6].winner).toBeNull();
    expect(JSON.stringify(game.report())).toBe(
      '{"players":[{"name":"Ann","rolls":8}],"winner":0,"totalRolls":8}',
    );
    expect(() => roll(game)).toThrow("This game is over.");
  });

  test("a seated Player keeps the faces and the count", () => {
    const chance = scriptedChance([4]);
    const player = new Player(chance);
    roll(new UniqueSix({}, chance, [player]));
    expect([player.faces, player.rolls]).toEqual([[4], 1]);
  });

  test("there is no second seat, no bet and no coin", () => {
    const game = new UniqueSix();
    expect(() => new UniqueSix({ starts: 1 })).toThrow("The seat that starts must be 0");
    expect(() => game.decide({ type: "quit", seat: 1 })).toThrow("The seat must be 0");
    expect(() => game.decide({ type: "bet", seat: 0, amount: 1 })).toThrow("must be throw or quit");
    expect(() => game.apply({ type: "flip", seat: 0, coin: "heads" })).toThrow("must be throw or quit");
  });

  test("nobody wins by a quit", () => {
    const game = after([1], { mode: "online" });
    game.apply({ type: "quit", seat: 0 });
    expect(game.view()).toMatchObject({ phase: "over", winner: null });
  });
});

describe("the race", () => {
  test.each([0, 1])("ends the moment that seat %i, who started, has all six", (starts) => {
    const game = after([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6], { players, starts });
    expect(game.view()).toMatchObject({ phase: "over", allowed: [], winner: starts, totalRolls: 11 });
    expect(game.report().players.map(({ rolls }) => rolls)).toEqual(starts === 0 ? [6, 5] : [5, 6]);
    expect(() => game.decide({ type: "throw", seat: 1 - starts })).toThrow("This game is over.");
  });

  test("is for each player's own faces", () => {
    const view = after([1, 6, 1, 5, 2, 4, 2, 3, 3, 2, 3, 1], { players }).view();
    expect(view).toMatchObject({ winner: 1, totalRolls: 12 });
    expect(view.players[0].faces).toEqual([1, 2, 3]);
  });

  test("is rolled in turn", () => {
    expect(() => after([1], { players }).decide({ type: "throw", seat: 0 })).toThrow("It is Bo's turn.");
  });

  test.each([
    ["shared", null],
    ["computer", 1],
    ["online", 1],
  ])("that A quits in %s mode has the winner %j", (mode, winner) => {
    const game = after([1], { players, mode });
    game.apply(game.decide({ type: "quit", seat: 0 }));
    expect(game.view()).toMatchObject({ phase: "over", quitter: 0, winner });
  });

  test("has players with different names", () => {
    expect(() => new UniqueSix({ players: [{ name: "Sam" }, { name: "sam" }] })).toThrow("must differ");
  });
});
