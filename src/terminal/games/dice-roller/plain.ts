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
  MAX_LENGTH,
  MAX_MONEY,
  type MatchSetup,
  ROLL_CHOICES,
  termsOf,
} from "../../../games/dice-roller/setup.ts";
import {
  type DiceRollerRecord,
  type DiceRollerView,
  HOUSE_RULES,
  type HouseRule,
  SEATS,
  throwsMade,
} from "../../../games/dice-roller/types.ts";
import { count, grouped, listed } from "../../../i18n/formats.ts";
import { houseRulesIn, mustBe, namesIn, type PlayFlags, readChoice } from "../../flags.ts";
import type { Match, Plain } from "../../game.ts";
import { commaHint } from "../../guesses.ts";

export interface MatchFlags extends PlayFlags {
  money?: string[];
  dice?: string;
  rolls?: string;
}

export const RULE_NAMES: Record<HouseRule, string> = { rethrow: "Re-throw", double: "Double" };

export const plain: Plain<MatchSetup, DiceRollerView> = {
  definition: diceRoller,
  setupOf,
  opening: (view) => [standing(view), ...rulesInForce(view)],
  lines,
  tooFew,
  ending,
};

/** The game that is under way or about to begin. */
export function gameHeading({ gamesSettled, length, bet }: DiceRollerView): string {
  return `Game ${grouped(gamesSettled + 1)}${length ? ` of ${grouped(length)}` : ""}, bet ${grouped(bet)}`;
}

export function rulesInForce({ houseRules }: DiceRollerView): string[] {
  const names = houseRules?.map((rule) => RULE_NAMES[rule].toLowerCase());
  return names ? [`House rules: ${listed(names, "and")}.`] : [];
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
  const length = flags.length === undefined ? 0 : readAmount(flags.length, rangeOf("--length"), MAX_LENGTH);
  return { mode, players, dice, rolls, ...houseRulesIn(flags, HOUSE_RULES), ...(length > 0 && { length }) };
}

function* lines(record: DiceRollerRecord, view: DiceRollerView): Generator<string> {
  // Each game's heading gives its bet.
  if (record.type === "bet") return;
  if (record.type === "throw" && throwsMade(view) === 1) {
    yield `\n${gameHeading(view)}`;
  }
  if (record.type === "quit") yield tell(record, view);
  // A throw that is not thrown again was kept.
  else if (record.type !== "keep") yield `  ${tell(record, view)}`;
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
  if (view.houseRules) {
    const choices = "Each re-throw takes the next faces, and a game that is dropped takes no more.";
    return new Refusal("bad-faces", `${given}, and game ${game} needs more. ${choices}`);
  }
  const perGame = SEATS.length * view.dice * view.rolls;
  const missing = perGame - ((script?.faces.length ?? 0) % perGame);
  const terms = `${count(view.dice, "die", "dice")} and ${count(view.rolls, "roll")}`;
  const lacks = `game ${game}${games ? ` of ${grouped(games)}` : ""} needs ${missing} more`;
  return new Refusal("bad-faces", `${given}, and ${lacks}. A game with ${terms} takes ${perGame}.`);
}

function ending(view: DiceRollerView): string {
  const games = count(view.gamesSettled, "game");
  if (view.gamesSettled === view.length) return `--length ends the match after ${games}`;
  return view.phase === "over" ? `a player has no money after ${games}` : `--games ends play after ${games}`;
}
