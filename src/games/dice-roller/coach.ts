/** Why a choice is best: each choice's figures, and one sentence. Puzzles, hints and the review all use these. */
import type { Face } from "../../core/types.ts";
import * as say from "../../i18n/compiled/coach.ts";
import { decimal, joined, listed, signed } from "../../i18n/formats.ts";
import { stakeOf } from "./choices.ts";
import { advice, chanceAfter, isAsGood, odds, worthOf } from "./odds.ts";
import { type DiceRollerMove, type DiceRollerView, other as otherSeat, waitingThrow } from "./types.ts";

export const TOPICS = ["rethrow", "double", "take"] as const;
export type Topic = (typeof TOPICS)[number];

/** Past this, two worths are called the same. */
const MOST_PLACES = 4;

export interface Choice {
  move: DiceRollerMove;
  /** The faces that it throws again, lowest first. */
  faces: Face[];
  /** The chance to win this game after it, with later doubles left aside. */
  chance: number;
  /** The expected gain in this game, in money. */
  worth: number;
  isBest: boolean;
  isChosen: boolean;
}

/** What the best choice and the one beside it are worth, as they are written. */
interface Worths {
  best: string;
  other: string;
}

export function topicOf({ phase }: DiceRollerView): Topic {
  if (phase === "choosing") return "rethrow";
  return phase === "doubled" ? "take" : "double";
}

/** The choices of the seat that is waited for, best first, with the `chosen` one among them. Equal faces are alike. */
export function choicesWith(view: DiceRollerView, chosen?: DiceRollerMove): Choice[] {
  const moves = advice(view).map(({ move }) => move);
  const isChosen = (move: DiceRollerMove): boolean =>
    move.type === chosen?.type && `${facesOf(view, move)}` === `${facesOf(view, chosen)}`;
  if (chosen && !moves.some(isChosen)) moves.push(chosen);
  const most = worthOf(view, moves[0] as DiceRollerMove);
  const choices = moves.map((move): Choice => {
    const worth = worthOf(view, move);
    const isBest = isAsGood(view, worth, most);
    return {
      move,
      faces: facesOf(view, move),
      chance: chanceOf(view, move),
      worth,
      isBest,
      isChosen: isChosen(move),
    };
  });
  return choices.sort((a, b) => Number(b.isBest) - Number(a.isBest) || (a.isBest ? 0 : b.worth - a.worth));
}

function facesOf(view: DiceRollerView, move: DiceRollerMove): Face[] {
  return move.type === "rethrow" ? move.dice.map((place) => waitingThrow(view)[place] as Face).sort() : [];
}

function chanceOf(view: DiceRollerView, move: DiceRollerMove): number {
  if (view.phase === "choosing") return chanceAfter(view, move);
  return move.type === "drop" ? 0 : odds(view).win[view.turn];
}

/** A chance as so many in 100. Only a certainty is 0 or 100. */
export function inHundred(chance: number): number {
  const isOpen = chance > 1e-12 && chance < 1 - 1e-12;
  return isOpen ? Math.min(99, Math.max(1, Math.round(chance * 100))) : Math.abs(Math.round(chance * 100));
}

/** The best choice, and the one to set beside it: a wrong one that was chosen, or else to keep, or else the next best. */
function rivalsIn([best, ...others]: readonly Choice[]): [best: Choice, other: Choice] {
  const wrong = others.find(({ isChosen, isBest }) => isChosen && !isBest);
  return [best, wrong ?? others.find(({ move }) => move.type === "keep") ?? others[0]] as [Choice, Choice];
}

/** As few decimal places as tell those two apart, and at least one. */
export function placesFor(choices: readonly Choice[]): number {
  const [best, other] = rivalsIn(choices);
  let places = 1;
  while (places < MOST_PLACES && !other.isBest && best.worth.toFixed(places) === other.worth.toFixed(places))
    places++;
  return places;
}

/** The reason, which speaks to the chooser. */
export function reasonFor(view: DiceRollerView, chosen?: DiceRollerMove): string {
  const choices = choicesWith(view, chosen);
  const [best, other] = rivalsIn(choices);
  const places = placesFor(choices);
  if (best.worth.toFixed(places) === other.worth.toFixed(places)) return say.noMatter();
  const worths = { best: signed(best.worth, places), other: signed(other.worth, places) };
  if (topicOf(view) === "rethrow") return reasonToRethrow(view, best, other, worths);

  const wins = inHundred(Math.max(best.chance, other.chance));
  const reason =
    topicOf(view) === "double"
      ? reasonToDouble(view, best, { wins, ...worths })
      : reasonToTake(view, best, other, wins, places);
  return joined(whyTotalsMislead(view, wins), reason);
}

/** The totals can point one way and the chances the other, when one player has thrown once more. */
function whyTotalsMislead({ totals, throws, turn }: DiceRollerView, wins: number): string | undefined {
  const lead = totals[turn] - totals[otherSeat(turn)];
  const throwsAhead = throws[turn].length - throws[otherSeat(turn)].length;
  if (lead < 0 && throwsAhead < 0 && wins >= 50) return say.behindButToThrow();
  return lead > 0 && throwsAhead > 0 && wins < 50 ? say.aheadButOtherToThrow() : undefined;
}

function reasonToDouble(view: DiceRollerView, best: Choice, values: { wins: number } & Worths): string {
  if (best.move.type !== "double") return values.wins < 50 ? say.notWhenBehind(values) : say.tooSoon(values);
  // A double is never worth more than the stake, as the other can always drop.
  return best.worth < stakeOf(view) ? say.double(values) : say.doubleOut(values);
}

function reasonToTake(
  view: DiceRollerView,
  best: Choice,
  other: Choice,
  wins: number,
  places: number,
): string {
  const { worth } = best.move.type === "take" ? best : other;
  const values = { wins, take: decimal(Math.abs(worth), places), drop: stakeOf(view) };
  if (worth >= 0) return say.takeGains(values);
  return best.move.type === "take" ? say.takeCostsLess(values) : say.takeCostsMore(values);
}

function reasonToRethrow(view: DiceRollerView, best: Choice, other: Choice, worths: Worths): string {
  const [faces, otherFaces] = [listed(best.faces, "and"), listed(other.faces, "and")];
  const [wins, otherWins] = [inHundred(best.chance), inHundred(other.chance)];
  // A keep that could still win, and yet costs the whole stake, is followed by a double and a drop.
  if (other.move.type === "keep" && other.chance > 0 && isAsGood(view, -stakeOf(view), other.worth))
    return say.doubledOut({ faces, drop: stakeOf(view), best: worths.best });
  if (wins <= otherWins) {
    // With no double to come, each choice would be worth its chance of twice the stake, less the stake.
    const byChance = 2 * stakeOf(view) * (best.chance - other.chance);
    const byDoubles = best.worth - other.worth > 2 * byChance;
    return say.byMoney({
      byDoubles,
      move: best.move.type,
      faces,
      otherMove: other.move.type,
      otherFaces,
      ...worths,
    });
  }

  const hasLaterThrow = view.throws[view.turn].length < view.rolls;
  if (best.move.type === "keep") {
    const values = { wins, faces: otherFaces, otherWins };
    // Low dice are likely to get better, so only what the re-throw is worth later speaks for keeping them.
    const isLow = other.faces.every((face) => face <= 3);
    return hasLaterThrow && isLow ? say.saveIt(values) : say.notWorthTheRisk(values);
  }
  if (other.move.type !== "keep") return say.otherDice({ faces, wins, otherFaces, otherWins });
  return hasLaterThrow ? say.spendIt({ faces, wins, otherWins }) : say.lastChance({ faces, wins, otherWins });
}

/** The best choice and its reason, for a hint or a review. */
export function adviceInWords(view: DiceRollerView, chosen?: DiceRollerMove): [best: string, reason: string] {
  const [{ move, faces }] = choicesWith(view) as [Choice];
  return [say.best({ move: move.type, faces: listed(faces, "and") }), reasonFor(view, chosen)];
}
