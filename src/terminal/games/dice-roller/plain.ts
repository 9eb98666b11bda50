import { rangeOf, readAmount } from "../../../core/amounts.ts";
import { checkChoice } from "../../../core/checks.ts";
import { Refusal } from "../../../core/refusal.ts";
import {
  outcome,
  settledBy,
  stakes,
  standing,
  tell,
  verdict,
} from "../../../games/dice-roller/commentary.ts";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import {
  DEFAULTS,
  DICE_CHOICES,
  MAX_MONEY,
  type MatchSetup,
  ROLL_CHOICES,
  termsOf,
} from "../../../games/dice-roller/setup.ts";
import { type DiceRollerRecord, type DiceRollerView, SEATS } from "../../../games/dice-roller/words.ts";
import { count, grouped } from "../../../messages/formats.ts";
import { mustBe, namesIn, type PlayFlags, readChoice } from "../../flags.ts";
import type { Match, Plain } from "../../game.ts";
import { commaHint } from "../../guesses.ts";

export interface MatchFlags extends PlayFlags {
  money?: string[];
  dice?: string;
  rolls?: string;
}

export const plain: Plain<MatchSetup, DiceRollerView> = {
  definition: diceRoller,
  setupOf,
  opening: standing,
  lines,
  tooFew,
  ending,
};

/** The game that is under way or about to begin. */
export function gameHeading({ gamesSettled, bet }: DiceRollerView): string {
  return `Game ${grouped(gamesSettled + 1)}, bet ${grouped(bet)}`;
}

function setupOf(flags: MatchFlags): MatchSetup {
  const hint = commaHint(flags.players);
  if (hint) throw new Refusal("bad-setup", hint);
  const names = namesIn(flags, [SEATS.length]);
  const { money = [String(DEFAULTS.money)] } = flags;
  checkChoice(money.length, [1, 2], mustBe("The number of amounts after --money"));
  const amounts = money.map((typed) => readAmount(typed, rangeOf("--money"), MAX_MONEY));
  const { mode, players, dice, rolls } = termsOf({
    players: names.map((name, seat) => ({ name, money: amounts[seat] ?? amounts[0] })),
    dice: readChoice(flags.dice, DICE_CHOICES, "--dice"),
    rolls: readChoice(flags.rolls, ROLL_CHOICES, "--rolls"),
  });
  return { mode, players, dice, rolls };
}

function* lines(record: DiceRollerRecord, view: DiceRollerView): Generator<string> {
  // Each game's heading gives its bet.
  if (record.type === "bet") return;
  if (record.type === "throw" && view.throws[1].length === 0) {
    yield `\n${gameHeading(view)}`;
  }
  yield record.type === "quit" ? tell(record, view) : `  ${tell(record, view)}`;
  if (view.phase === "tied") yield `  ${stakes(view)}`;

  if (settledBy(record, view))
    yield `${view.phase === "over" ? outcome(view) : stakes(view)} ${standing(view)}`;
  if (view.phase === "over") yield verdict(view);
}

function tooFew(view: DiceRollerView, given: string, { script, games }: Match): Refusal {
  const game = grouped(view.gamesSettled + 1);
  if (view.phase === "tied") {
    const tie = `Game ${game} is a tie at ${view.totals[0]}, and there is no coin for it.`;
    return new Refusal("bad-coin", `${tie} Add heads or tails to --coins.`);
  }
  const perGame = SEATS.length * view.dice * view.rolls;
  const missing = perGame - ((script?.faces.length ?? 0) % perGame);
  const terms = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
  const lacks = `game ${game}${games ? ` of ${grouped(games)}` : ""} needs ${missing} more`;
  return new Refusal("bad-faces", `${given}, and ${lacks}. A game with ${terms} takes ${perGame}.`);
}

function ending(view: DiceRollerView): string {
  const games = count(view.gamesSettled, "game");
  return view.phase === "over" ? `a player has no money after ${games}` : `--games ends play after ${games}`;
}
