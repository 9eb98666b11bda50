import { FACES, sum } from "../../core/types.ts";
import { DICE_CHOICES, MAX_MONEY, ROLL_CHOICES } from "./setup.ts";
import { type DiceRollerView, other, type PairSeat, SEATS, scoreOf, throwsMade } from "./types.ts";

/** Whether all that the odds and the solver read could have come from a game. */
export function isView(view: DiceRollerView): boolean {
  if (!hasSoundTerms(view)) return false;
  const { houseRules, rethrows, waiting, stake, phase, allowed } = view;
  const hasChoice = phase === "choosing" || phase === "doubled" || isIn("double", allowed);
  if (houseRules === undefined) return !hasChoice && !rethrows && !waiting && stake === undefined;
  return Array.isArray(allowed) && hasSoundThrows(view) && hasSoundRethrows(view) && hasSoundStake(view);
}

function hasSoundThrows({ throws, totals, dice, first, turn }: DiceRollerView): boolean {
  const isThrow = (faces: number[]): boolean =>
    Array.isArray(faces) && faces.length === dice && Array.from(faces).every((face) => isIn(face, FACES));
  const addsUp = (seat: PairSeat): boolean =>
    Array.from(throws[seat]).every(isThrow) && sum(throws[seat].map(scoreOf)) === totals[seat];
  if (first === undefined || !isIn(first, SEATS) || !isIn(turn, SEATS)) return false;
  return SEATS.every(addsUp) && isIn(throws[first].length - throws[other(first)].length, [0, 1]);
}

function hasSoundRethrows(view: DiceRollerView): boolean {
  const { houseRules, rethrows, waiting, phase, turn } = view;
  if (!isIn("rethrow", houseRules)) return rethrows === undefined && !waiting && phase !== "choosing";
  if (!SEATS.every((seat) => typeof rethrows?.[seat] === "boolean")) return false;
  if (!waiting) return phase !== "choosing";
  const hasThrown = throwsMade(view) > 0 && turn !== nextThrower(view);
  return hasThrown && rethrows?.[turn] === true && isIn(phase, ["choosing", "over"]);
}

function hasSoundStake(view: DiceRollerView): boolean {
  const { houseRules, bet, stake = bet, betLimit, owner, phase, allowed, turn } = view;
  const isMoney = (amount: number): boolean => Number.isInteger(amount) && amount >= 0 && amount <= MAX_MONEY;
  if (!isMoney(stake) || stake === 0 || !isMoney(betLimit)) return false;
  const hasDouble = isIn("double", houseRules);
  if (hasDouble !== (view.stake !== undefined) || (hasDouble && !isIn(owner, [...SEATS, null]))) return false;
  if (phase !== "doubled" && !allowed.includes("double")) return true;

  const doubler = phase === "doubled" ? other(turn) : turn;
  const isUnderWay = !view.waiting && throwsMade(view) > 0 && throwsMade(view) < 2 * view.rolls;
  return (
    hasDouble &&
    isUnderWay &&
    doubler === nextThrower(view) &&
    owner !== other(doubler) &&
    2 * stake <= betLimit
  );
}

function nextThrower(view: DiceRollerView): PairSeat {
  const { first = 0 } = view;
  return throwsMade(view) % 2 === 0 ? first : other(first);
}

function isIn(value: unknown, list: unknown): boolean {
  return Array.isArray(list) && list.includes(value);
}

function hasSoundTerms({ dice, rolls, throws, totals, result }: DiceRollerView): boolean {
  const isSeated = (seat: PairSeat): boolean =>
    Array.isArray(throws?.[seat]) && throws[seat].length <= rolls && Number.isInteger(totals?.[seat]);
  const isSound = isIn(dice, DICE_CHOICES) && isIn(rolls, ROLL_CHOICES) && SEATS.every(isSeated);
  return isSound && (!result || isIn(result.winner, SEATS));
}
