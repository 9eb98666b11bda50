/** How the computer chooses. Each level sees only the view. */
import { type Level, sum } from "../../core/types.ts";
import { choicesOf, foregone, rethrowLowest } from "./choices.ts";
import { advice } from "./odds.ts";
import { type DiceRollerMove, type DiceRollerView, other, perSeat, waitingThrow } from "./types.ts";

/** Gives nothing where there is nothing to choose. */
export function choose(view: DiceRollerView, level: Level): DiceRollerMove | undefined {
  return level === "perfect" ? advice(view)[0]?.move : byHabit(view, level);
}

const MEAN_FACE = 3.5;

type HabitLevel = Exclude<Level, "perfect">;

/** The limits are on the chooser's edge, as `edgeOf` gives it. */
interface Habits {
  /** How many of the lowest dice to throw again. */
  rethrows(view: DiceRollerView): number;
  doublesFrom: number;
  dropsBelow: number;
}

const HABITS: Record<HabitLevel, Habits> = {
  easy: {
    rethrows: (view) => waitingThrow(view).filter((face) => face <= 2).length,
    doublesFrom: 3,
    dropsBelow: -Infinity,
  },
  good: { rethrows: thriftyRethrow, doublesFrom: 1, dropsBelow: -1.5 },
};

/** Gives nothing where there is nothing to choose. */
function byHabit(view: DiceRollerView, level: HabitLevel): DiceRollerMove | undefined {
  const { rethrows, doublesFrom, dropsBelow } = HABITS[level];
  const [usual, bold] = choicesOf(view);
  if (!usual || foregone(view)) return usual;
  if (view.phase === "doubled") return edgeOf(view) < dropsBelow ? bold : usual;
  if (view.phase === "throwing") return edgeOf(view) >= doublesFrom ? bold : usual;
  const count = rethrows(view);
  return count > 0 ? rethrowLowest(view, count) : usual;
}

/** Saves the re-throw for a really poor throw. On its last throw, it spends it unless that risks a lead. */
function thriftyRethrow(view: DiceRollerView): number {
  const { throws, turn, rolls, dice } = view;
  const low = waitingThrow(view).filter((face) => face < MEAN_FACE);
  if (throws[turn].length < rolls) {
    const meanGain = sum(low.map((face) => MEAN_FACE - face));
    return meanGain >= 1 + dice ? low.length : 0;
  }
  if (throws[other(turn)].length < rolls) return low.length;
  const lead = leadOf(view);
  if (lead > 0) return 0;
  return lead < 0 ? Math.max(1, low.length) : low.length;
}

/** The chooser's lead if every die to come is average, and a re-throw in hand adds a point a die. */
function leadOf({ totals, throws, rolls, dice, rethrows, turn }: DiceRollerView): number {
  const expected = perSeat((seat) => {
    const toCome = rolls - throws[seat].length;
    return totals[seat] + dice * (toCome * MEAN_FACE + (toCome > 0 && rethrows?.[seat] ? 1 : 0));
  });
  return expected[turn] - expected[other(turn)];
}

/** A lead counts for more, the fewer dice are left to undo it. */
function edgeOf(view: DiceRollerView): number {
  const diceToCome = view.dice * sum(view.throws.map(({ length }) => view.rolls - length));
  return leadOf(view) / Math.sqrt(diceToCome);
}
