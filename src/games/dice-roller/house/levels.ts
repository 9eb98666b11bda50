/** How the computer chooses. Each level sees only the view. */
import type { Level } from "../../../core/words.ts";
import type { DiceRollerMove, DiceRollerView } from "../words.ts";
import { byHabit } from "./habits.ts";
import { advice } from "./worth.ts";

/** Gives nothing where there is nothing to choose. */
export function choose(view: DiceRollerView, level: Level): DiceRollerMove | undefined {
  return level === "perfect" ? advice(view)[0]?.move : byHabit(view, level);
}
