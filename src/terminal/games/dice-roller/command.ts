/** `sixfold dice-roller`: its options, and what is said when they do not fit the game. */

import { rangeOf, readAmount } from "../../../core/amounts.ts";
import { checkChoice } from "../../../core/checks.ts";
import { Refusal } from "../../../core/refusal.ts";
import { standing } from "../../../games/dice-roller/commentary.ts";
import { diceRoller as definition } from "../../../games/dice-roller/definition.ts";
import {
  DEFAULTS,
  DICE_CHOICES,
  MAX_LENGTH,
  MAX_MONEY,
  type MatchSetup,
  ROLL_CHOICES,
  termsOf,
} from "../../../games/dice-roller/setup.ts";
import { type DiceRollerView, HOUSE_RULES, SEATS } from "../../../games/dice-roller/types.ts";
import { count, grouped, listed } from "../../../i18n/formats.ts";
import { COMPUTER_OPTION, houseRulesIn, mustBe, namesIn, type PlayFlags, readChoice } from "../../flags.ts";
import type { Match, TerminalGame } from "../../game.ts";
import { commaHint } from "../../help.ts";
import { figures } from "./figures.ts";
import { lines, review, rulesInForce } from "./transcript.ts";

export const diceRoller: TerminalGame<MatchSetup, DiceRollerView> = {
  description: "bet on the higher total, for two players",
  players: "two names",
  example: "sixfold dice-roller                     play a match here",
  options: [
    {
      flags: "--money <amounts...>",
      help: `one amount for both players, or one each (default: ${DEFAULTS.money})`,
      alsoFor: ["simulate"],
    },
    {
      flags: "--dice <n>",
      help: `dice per player, 1 to 5 (default: ${DEFAULTS.dice})`,
      alsoFor: ["odds", "simulate"],
    },
    {
      flags: "--rolls <n>",
      help: `rolls per game: 1, 3 or 5 (default: ${DEFAULTS.rolls})`,
      alsoFor: ["odds", "simulate"],
    },
    {
      flags: "--bet <n>",
      help: "the opening bet (default: a quarter of the poorer player's money)",
      alsoFor: ["simulate"],
    },
    {
      flags: "--games <n>",
      help: "how many games to play at most (default when unattended: 1)",
      alsoFor: ["simulate"],
    },
    {
      flags: "--length <n>",
      help: "end the match after this many games (default: until ruin)",
      alsoFor: ["odds", "simulate"],
    },
    {
      flags: "--house-rules <rules...>",
      help: `any of ${listed(HOUSE_RULES, "and")}`,
      alsoFor: ["odds", "simulate"],
    },
    COMPUTER_OPTION,
    { flags: "--coins <list...>", help: "the flips that settle ties in --faces: heads,tails,…" },
  ],
  definition,
  setupOf,
  opening: (view) => [standing(view), ...rulesInForce(view)],
  lines,
  tooFew,
  ending,
  review,
  figures,
  attended: async () => (await import("./attended.ts")).attended,
};

function setupOf(flags: PlayFlags): MatchSetup {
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
