import { expect, test, vi } from "vitest";
import { secureChance } from "../../../core/chance.ts";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import { termsOf } from "../../../games/dice-roller/setup.ts";
import { noWishes } from "../../../online/table/lobby.ts";
import { askToQuit } from "../../table/replacing.ts";
import { menuOf } from "./menu.tsx";

vi.mock("../../ui/dialog.tsx", () => ({}));
vi.mock("../../table/replacing.ts", () => ({ askToQuit: vi.fn() }));
vi.mock("./lobby.tsx", () => ({}));

const ONE_GAME = [
  { type: "throw", seat: 0, faces: [6] },
  { type: "throw", seat: 1, faces: [1] },
];

test.each([
  ["before any game, leaves at once", [], false, [], [[true, "m"]]],
  ["after a game, asks, and stays on a no", ONE_GAME, false, ["Quit the match?"], []],
  ["after a game, leaves the match that was asked about", ONE_GAME, true, ["Quit the match?"], [[true, "m"]]],
])("Quit between games: %s", async (_, records, answer, questions, wishes) => {
  const setup = termsOf({ dice: 1, rolls: 1 });
  const game = diceRoller.create(setup, secureChance());
  for (const record of records) game.apply(record);
  const link = {
    match: "m",
    status: { ...noWishes(2), seat: 0, present: [true, true], overdue: [false, false] },
    latest: { value: { definition: diceRoller, view: game.view(), header: { setup } } },
    leave: vi.fn(),
  };
  const asked = [];
  askToQuit.mockImplementation(async (_step, heading) => {
    asked.push(heading);
    link.match = "a rematch";
    return answer;
  });
  await menuOf(link)
    .find(({ label }) => label === "Quit")
    .run();
  expect([asked, link.leave.mock.calls]).toEqual([questions, wishes]);
});
