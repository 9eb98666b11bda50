import { nameAt, type Setup } from "../../core/game.ts";
import { LEVELS, type Level } from "../../core/types.ts";
import { withComputers } from "../flags.ts";
import { choose } from "./prompts.ts";

const HINTS: Record<Level, string> = {
  easy: "plays like a beginner",
  good: "follows a few rules of thumb",
  perfect: "always makes the best choice",
};

/** Asks who plays each seat after the first. Without a house rule all levels are alike, so none is asked. */
export async function askComputers<S extends Setup>(setup: S): Promise<S> {
  const levels: (Level | undefined)[] = [];
  for (const [seat, { computer }] of setup.players.entries()) {
    const machines = setup.houseRules
      ? LEVELS.map((value) => ({ value, label: `The computer, ${value}`, hint: HINTS[value] }))
      : [{ value: computer ?? "perfect", label: "The computer" }];
    const options = [{ value: undefined, label: "A person" }, ...machines];
    const question = `Who plays for ${nameAt(setup, seat)}?`;
    levels.push(seat === 0 ? computer : await choose<Level | undefined>(question, options, computer));
  }
  return withComputers(setup, levels);
}

export function computerLines(setup: Setup): string[] {
  return setup.players.flatMap(({ computer }, seat) =>
    computer
      ? `The computer plays for ${nameAt(setup, seat)}${setup.houseRules ? `: ${computer}` : ""}.`
      : [],
  );
}
