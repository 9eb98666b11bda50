/** What the table says and offers. */

import { nameAt } from "../../../core/game.ts";
import { FACES, sum } from "../../../core/types.ts";
import { foregone, stakeOf } from "../../../games/dice-roller/choices.ts";
import { outcome, RULE_WORDS, stakes, stakesOfThrow } from "../../../games/dice-roller/commentary.ts";
import { chanceGivenUp } from "../../../games/dice-roller/odds.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  type GameResult,
  other,
  scoreOf,
  throwsMade,
  waitingThrow,
} from "../../../games/dice-roller/types.ts";
import { needs, needsToTie } from "../../../i18n/compiled/dice-roller.ts";
import * as say from "../../../i18n/compiled/dice-roller-choices.ts";
import * as sayDiceRollerTable from "../../../i18n/compiled/dice-roller-table.ts";
import { flip, rematch, rollFor, rollNextGame } from "../../../i18n/compiled/dice-roller-table.ts";
import { joined, listed, percent } from "../../../i18n/formats.ts";

interface Offer {
  label: string;
  /** Left out where the big button makes the usual move. */
  move?: DiceRollerMove;
  second?: { label: string; move: DiceRollerMove };
}

/** The big button, and the one beside it. `isWaiting` says that the move is somebody else's. */
export function offerOf(view: DiceRollerView, isWaiting: boolean, lifted: readonly number[]): Offer {
  const { turn: seat } = view;
  const name = nameAt(view, seat);
  const stake = stakeOf(view);
  switch (view.phase) {
    case "betting":
      return { label: view.result && !isWaiting ? rollNextGame({ bet: view.bet }) : rollFor({ name }) };
    case "throwing": {
      const label = rollFor({ name });
      if (isWaiting || !view.allowed.includes("double")) return { label };
      return { label, second: { label: say.doubleTo({ stake: 2 * stake }), move: { type: "double", seat } } };
    }
    case "choosing": {
      if (isWaiting) return { label: say.isChoosing({ name }) };
      const keep = {
        label: say.keep({ sum: scoreOf(waitingThrow(view)) }),
        move: { type: "keep", seat } as const,
      };
      if (lifted.length === 0) return keep;
      const move: DiceRollerMove = { type: "rethrow", seat, dice: [...lifted] };
      const faces = waitingThrow(view).filter((_, place) => lifted.includes(place));
      const isAll = faces.length > 1 && faces.length === view.dice;
      const label = isAll
        ? say.throwAllAgain({ dice: view.dice })
        : say.throwAgain({ faces: listed(faces.sort(), "and") });
      // Keep shows no sum here, as beside "Throw the 2 again" it would read as a face.
      return { label, move, second: { ...keep, label: say.keepAll() } };
    }
    case "doubled":
      if (isWaiting) return { label: say.isChoosing({ name }) };
      return {
        label: say.take({ stake: 2 * stake }),
        second: { label: say.drop({ stake }), move: { type: "drop", seat } },
      };
    case "tied":
      return { label: flip() };
    case "over":
      return { label: rematch() };
  }
}

/** The line on what is at stake. Whoever has a throw to choose about is told how. */
export function lineOf(view: DiceRollerView, isWaiting: boolean, lifted: readonly number[]): string {
  if (view.phase === "doubled" && !isWaiting)
    return say.takeOrDrop({ name: nameAt(view, other(view.turn)), stake: 2 * stakeOf(view) });
  if (view.phase !== "choosing" || isWaiting || foregone(view)) return stakes(view, outcomeOf(view));
  const { totals, turn, rolls } = view;
  if (throwsMade(view) < 2 * rolls) {
    return lifted.length > 0 ? say.onlyRethrow() : joined(stakesOfThrow(view), say.howToLift());
  }
  const behind = totals[other(turn)] - totals[turn];
  if (lifted.length === 0) return joined(say.keepingLoses({ behind }), say.howToLift());
  const tie = behind + sum(waitingThrow(view).filter((_, place) => lifted.includes(place)));
  const most = FACES.length * lifted.length;
  if (tie > most) return say.notEnough({ dice: lifted.length });
  const name = nameAt(view, turn);
  return tie === most ? needsToTie({ name, tie }) : needs({ name, win: tie + 1, tie });
}

/** How the game on the table was settled. A drop also tells the chance that it gave up. */
export function outcomeOf(view: DiceRollerView): string {
  return view.result?.dropped ? say.dropped(dropOf(view)) : outcome(view);
}

export function dropOf(view: DiceRollerView): { name: string; chance: string; stake: number } {
  const { winner, bet, stake = bet } = view.result as GameResult;
  return { name: nameAt(view, other(winner)), chance: percent(chanceGivenUp(view)), stake };
}

/** Once a double is offered or taken, what the pot holds and says. */
export function potOf(view: DiceRollerView): { bet: number; caption: string } | undefined {
  const stake = stakeOf(view);
  if (view.phase === "doubled") return { bet: stake, caption: say.offered({ stake: 2 * stake }) };
  return stake > view.bet ? { bet: stake, caption: say.timesBet({ times: stake / view.bet }) } : undefined;
}

export function rulesInForce({ houseRules = [], length }: DiceRollerView): string[] {
  return [
    ...houseRules.map((rule) => RULE_WORDS[rule].rule()),
    ...(houseRules.length > 0 ? [say.startRule()] : []),
    ...(length ? [say.lengthRule({ games: length })] : []),
  ];
}

/** How far the match has come, for the bar on top. */
export function progress(view: DiceRollerView): string {
  const { phase, gamesSettled, rolls, length = 0 } = view;
  const game = gamesSettled + 1;
  if (phase === "betting" && gamesSettled > 0)
    return sayDiceRollerTable.gameSettled({ game: gamesSettled, length });
  switch (phase) {
    case "betting":
    case "throwing":
    case "choosing":
    case "doubled": {
      const standing = throwsMade(view) - (view.waiting ? 1 : 0);
      return sayDiceRollerTable.gameAtRoll({ game, length, roll: Math.floor(standing / 2) + 1, rolls });
    }
    case "tied":
      return sayDiceRollerTable.gameTied({ game, length });
    case "over":
      return sayDiceRollerTable.matchOver();
  }
}
