/** Every command loads this, so it imports none of the game. A test holds its defaults to the rules. */
import { COMPUTER_OPTION } from "../../flags.ts";
import type { TerminalGame } from "../../game.ts";

export const diceRoller: TerminalGame = {
  description: "bet on the higher total, for two players",
  players: "two names",
  example: "sixfold dice-roller                     play a match here",
  options: [
    {
      flags: "--money <amounts...>",
      help: "one amount for both players, or one each (default: 100)",
      alsoFor: ["simulate"],
    },
    {
      flags: "--dice <n>",
      help: "dice per player, 1 to 5 (default: 2)",
      alsoFor: ["odds", "simulate"],
    },
    {
      flags: "--rolls <n>",
      help: "rolls per game: 1, 3 or 5 (default: 3)",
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
    { flags: "--house-rules <rules...>", help: "rethrow, double or both", alsoFor: ["odds", "simulate"] },
    COMPUTER_OPTION,
    { flags: "--coins <list...>", help: "the flips that settle ties in --faces: heads,tails,…" },
  ],
  plain: () => import("./plain.ts"),
  attended: () => import("./attended.ts"),
  figures: () => import("./figures.ts"),
  review: () => import("./review.ts"),
};
