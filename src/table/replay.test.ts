import fc from "fast-check";
import { expect, test } from "vitest";
import { nextMove, nextPlan } from "../core/game.ts";
import { attempt } from "../core/refusal.ts";
import { seededChance } from "../core/seeded.ts";
import { MODES } from "../core/types.ts";
import { replay } from "./replay.ts";
import { newHeader } from "./save.ts";
import { openTable } from "./table.ts";
import { writeSave } from "./write-save.ts";

const players = ["Ann", "مريم 🐺"].map((name) => ({ name, money: 8 }));
const entrants = players.map(({ name }) => ({ name }));
const match = (more) => ({
  game: "dice-roller",
  setup: { mode: "shared", players, dice: 1, rolls: 1, ...more },
});
const race = (more) => ({
  game: "unique-six",
  setup: { mode: "shared", players: entrants, starts: 1, ...more },
});
const solo = (more) => race({ players: entrants.slice(0, 1), starts: 0, ...more });

function played(plan, moves) {
  const table = openTable(newHeader(plan));
  while (table.moves.length < moves) table.play(nextMove(table.position()));
  return table;
}

test.each([match, race, solo])("each save of a %o replays through the same views", (planOf) => {
  const steps = fc.array(fc.nat(40), { minLength: 1, maxLength: 60, size: "max" });
  const replays = fc.property(
    fc.constantFrom(...MODES),
    fc.string(),
    fc.boolean(),
    steps,
    (mode, seed, isSeeded, numbers) => {
      const plan = planOf(isSeeded ? { mode, seed, round: 3 } : { mode });
      // A save without a seed takes any faces, so seeded ones stand in for secure ones.
      const table = openTable(newHeader(plan), seededChance(seed, 3));
      const views = [];
      for (const number of numbers) {
        const other = number === 20 ? { type: "quit", seat: 0 } : { type: "bet", seat: 1, amount: number };
        const move = number === 20 || number < 9 ? other : nextMove(table.position());
        if (!attempt(() => table.play(move)).code) views.push(table.view());
      }

      const seen = [];
      const again = replay(JSON.parse(writeSave(table.save())), (each) => seen.push(each.view()));
      expect(seen).toEqual(views);
      expect(again.report()).toEqual(table.report());
      expect(again.save()).toEqual(table.save());
    },
  );
  fc.assert(replays, { seed: 6 });
});

test("a seeded game goes on where it was", () => {
  const plan = match({ seed: "sixfold", round: 1, dice: 2, rolls: 5 });
  const table = replay(played(plan, 3).save());
  expect(table.play(nextMove(table.position()))).toEqual({ n: 3, type: "throw", seat: 1, faces: [1, 4] });
});

test("a new race takes the seed's next round, and the other player starts", () => {
  const plan = race({ seed: "sixfold", round: 1 });
  expect(played(plan, 1).moves).toMatchObject([{ seat: 1, faces: [2] }]);
  expect(played(nextPlan(plan), 1).moves).toMatchObject([{ seat: 0, faces: [6] }]);
});

test.each([
  [
    (save) => save.moves[1].faces.fill(1),
    "Move 2 breaks the save's own seed. The seed or script gives 6, not 1.",
  ],
  [(save) => save.moves[1].faces.fill(7), "Move 2 breaks the rules. A face must be"],
  [(save) => save.moves[0].faces.push(1), "Move 1 breaks the rules. A throw in this game has 1 face."],
  [(save) => save.moves[2].seat++, "Move 3 breaks the rules. It is Ann's turn."],
  [(save) => save.moves.splice(1, 1), "a move is missing or doubled"],
  [(save) => save.moves.push(save.moves[2]), "a move is missing or doubled"],
  [(save) => save.setup.rolls++, "The setup breaks the rules. The number of rolls must be"],
  [(save) => save.setup.round--, "The setup breaks the rules. 0 is too little."],
])("an edited save is refused by cause: %s", (edit, message) => {
  const save = played(match({ seed: "sixfold", round: 1 }), 3).save();
  edit(save);
  expect(attempt(() => replay(save))).toMatchObject({
    code: "bad-save",
    message: expect.stringContaining(message),
  });
});
