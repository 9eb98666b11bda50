import type { DiceRollerView } from "../games/dice-roller/rules.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "../games/dice-roller/setup.ts";
import type { UniqueSixView } from "../games/unique-six/rules.ts";
import { chanceOfNewFace, totalsOf } from "./distributions.ts";
import { Refusal } from "./refusal.ts";
import { FACES, other, type Pair, perSeat, SEATS, type Seat, sum } from "./words.ts";

const OPPOSITE_FACES = FACES.length + 1;
/** The last number below 1, for a chance that would round to a certainty which it is not. */
const ALMOST_SURE = 1 - Number.EPSILON / 2;

export interface WinOdds {
  /** Each seat's chance to win the game on the table, the coin included. */
  win: Pair<number>;
  /** The chance that it comes to the coin. */
  tie: number;
}

export interface SoloOdds {
  expectedRollsLeft: number;
}

/** The exact odds of the game that a view shows. */
export function odds(view: DiceRollerView): WinOdds;
export function odds(view: DiceRollerView | UniqueSixView): WinOdds | SoloOdds;
export function odds(view: DiceRollerView | UniqueSixView): WinOdds | SoloOdds {
  if (!isView(view)) throw new Refusal("bad-setup", "odds takes a view: odds(game.view()).");
  if (view.game === "dice-roller") return diceRollerOdds(view);

  const faces = perSeat((seat) => view.players[seat]?.faces.length ?? 0);
  if (view.players.length === 1) return { expectedRollsLeft: expectedRolls(faces[0]) };
  if (view.winner !== null) return { win: certain(view.winner), tie: 0 };
  const moverWins = raceOdds(faces[view.turn], faces[other(view.turn)]);
  return { win: perSeat((seat) => (seat === view.turn ? moverWins : 1 - moverWins)), tie: 0 };
}

/** Every game is fair, so a player's chance to ruin the other is their share of the money, whatever the bets. */
export function matchOdds(money: Pair<number>): Pair<number> {
  return perSeat((seat) => money[seat] / sum(money));
}

/** The mean number of games until ruin. It is this simple only if the bet never has to drop. */
export function expectedGames([a, b]: Pair<number>, bet: number): number | undefined {
  return a % bet === 0 && b % bet === 0 ? (a / bet) * (b / bet) : undefined;
}

/** Whether all that the odds read could have come from a game. */
function isView(view: DiceRollerView | UniqueSixView): boolean {
  const isAmong = (value: unknown, choices: readonly unknown[]): boolean => choices.includes(value);
  if (view?.game === "dice-roller") {
    const { dice, rolls, throws, totals, result } = view;
    const isSeated = (seat: Seat): boolean =>
      Array.isArray(throws?.[seat]) && throws[seat].length <= rolls && Number.isInteger(totals?.[seat]);
    const isSound = isAmong(dice, DICE_CHOICES) && isAmong(rolls, ROLL_CHOICES) && SEATS.every(isSeated);
    return isSound && (!result || isAmong(result.winner, SEATS));
  }
  if (view?.game !== "unique-six" || !Array.isArray(view.players)) return false;
  const { players, turn, winner } = view;
  const seats = SEATS.slice(0, players.length);
  const isSeated = (seat: Seat): boolean => {
    const faces = players[seat]?.faces;
    return Array.isArray(faces) && faces.length <= FACES.length - (seat === winner ? 0 : 1);
  };
  const isSound = players.length === seats.length && seats.every(isSeated);
  return isSound && isAmong(turn, seats) && isAmong(winner, [null, ...seats]);
}

function certain(winner: Seat): Pair<number> {
  return perSeat((seat) => (seat === winner ? 1 : 0));
}

function diceRollerOdds({ result, throws, totals, dice, rolls }: DiceRollerView): WinOdds {
  if (result) return { win: certain(result.winner), tie: result.coin ? 1 : 0 };
  const toCome = perSeat((seat) => (rolls - throws[seat].length) * dice);
  // Opposite faces add up to 7, so a die for B is as good as a die for A, less 7.
  const headStart = totals[0] - totals[1] - toCome[1] * OPPOSITE_FACES;
  // Each outcome is added up by itself: taken from 1, a tiny chance would round to nothing.
  const higher: Pair<number> = [0, 0];
  let tie = 0;
  for (const [total, chance] of totalsOf(sum(toCome)).entries()) {
    const lead = headStart + total;
    if (lead === 0) tie += chance;
    else higher[lead > 0 ? 0 : 1] += chance;
  }
  const all = sum(higher) + tie;
  const win = perSeat((seat) => (higher[seat] + tie / 2) / all);
  return { win: win.includes(0) ? win : perSeat((seat) => Math.min(win[seat], ALMOST_SURE)), tie: tie / all };
}

/** A face that comes with chance p takes 1/p rolls on average. */
function expectedRolls(faces: number): number {
  return sum(FACES.slice(faces).map((_, missing) => FACES.length / (missing + 1)));
}

/** The chance that the player to move wins a race, given how many faces each has. */
function raceOdds(mover: number, waiter: number, known = new Map<string, number>()): number {
  if (waiter === FACES.length) return 0;
  const state = `${mover} ${waiter}`;
  let chance = known.get(state);
  if (chance === undefined) {
    // Two repeats lead back to this state, so only who finds a new face first matters.
    const moverFinds = chanceOfNewFace(mover);
    const waiterFinds = (1 - moverFinds) * chanceOfNewFace(waiter);
    const afterMover = 1 - raceOdds(waiter, mover + 1, known);
    const afterWaiter = raceOdds(mover, waiter + 1, known);
    chance = (moverFinds * afterMover + waiterFinds * afterWaiter) / (moverFinds + waiterFinds);
    known.set(state, chance);
  }
  return chance;
}
