/** The mathematics of press on. It answers for a classic view too. */
import type { Advice, SoloOdds, WinOdds } from "../../../core/study.ts";
import { FACES, type Level } from "../../../core/words.ts";
import { turnsToSixFaces } from "../distributions.ts";
import * as classic from "../study.ts";
import type { UniqueSixMove, UniqueSixView } from "../words.ts";
import { chanceOfRun, worthOfRolling, worthOfStopping } from "./duel.ts";
import { byRuleOfThumb, ENOUGH_FACES } from "./rule-of-thumb.ts";

export { scoresOf, trialOf } from "../study.ts";

/** Choices that are closer than this are equal. */
const TOLERANCE = 1e-12;
/** A beginner risks nothing once they hold this many faces. */
const TIMID_FACES = 2;

export function odds(view: UniqueSixView): WinOdds | SoloOdds {
  if (!view.atRisk || view.winner !== null) return classic.odds(view);
  const { safe, held, others } = countsOf(view);
  if (others.length > 1) {
    const turns = [
      turnsByRuleOfThumb(safe, held),
      ...others.map((faces) => turnsByRuleOfThumb(faces, faces)),
    ];
    return classic.bySeat(view, classic.firstToFinish(turns));
  }
  const [other = 0] = others;
  const moverWins = Math.max(
    worthOfRolling(safe, held, other),
    held > safe ? worthOfStopping(held, other) : 0,
  );
  return classic.bySeat(view, [moverWins, 1 - moverWins]);
}

/** A best choice is claimed only while just two are in the race. */
export function advice(view: UniqueSixView): Advice<UniqueSixMove>[] {
  const { safe, held, others } = countsOf(view);
  if (view.phase === "over" || held === safe || others.length !== 1) return [];
  const [other = 0] = others;
  const seat = view.turn;
  const roll = { move: { type: "throw", seat } as const, worth: worthOfRolling(safe, held, other) };
  const stop = { move: { type: "stop", seat } as const, worth: worthOfStopping(held, other) };
  return stop.worth > roll.worth + TOLERANCE ? [stop, roll] : [roll, stop];
}

export function choose(view: UniqueSixView, level: Level): UniqueSixMove | undefined {
  if (!view.allowed.includes("stop")) return undefined;
  if (level !== "easy") return advice(view)[0]?.move ?? byRuleOfThumb(view);
  const { held } = countsOf(view);
  return { type: held >= TIMID_FACES ? "stop" : "throw", seat: view.turn };
}

/** Whether all that the odds and the advice read could have come from a game. */
export function isView(view: UniqueSixView): boolean {
  if (!classic.isView(view)) return false;
  const { atRisk, players, turn } = view;
  if (atRisk === undefined) return true;
  return Array.isArray(atRisk) && players.length > 1 && atRisk.length <= (players[turn]?.faces.length ?? 0);
}

/** The chance of each number of turns, the present one included, for a player who follows the rule of thumb. */
export function turnsByRuleOfThumb(safe: number, held: number): number[] {
  const aimFrom = (faces: number): number => Math.max(ENOUGH_FACES, faces + 1);
  const states = [0, ...FACES].map(() => 0);
  const aim = Math.max(aimFrom(safe), held);
  states[aim] = chanceOfRun(held, aim);
  states[safe] = 1 - chanceOfRun(held, aim);
  const later = turnsToSixFaces(states, (faces) => [aimFrom(faces), chanceOfRun(faces, aimFrom(faces))]);
  return [0, ...later];
}

/** How many faces the player to move has for good and in all, and how many each of the others has. */
function countsOf(view: UniqueSixView): { safe: number; held: number; others: number[] } {
  const [held = 0, ...others] = classic.facesInOrder(view);
  return { safe: held - (view.atRisk?.length ?? 0), held, others };
}
