import { type DiceRollerView, throwsMade } from "../../../games/dice-roller/types.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";

/** How far the match has come, for the bar on top. */
export function progress(view: DiceRollerView): string {
  const { phase, gamesSettled, rolls, length = 0 } = view;
  const game = gamesSettled + 1;
  if (phase === "betting" && gamesSettled > 0) return say.gameSettled({ game: gamesSettled, length });
  switch (phase) {
    case "betting":
    case "throwing":
    case "choosing":
    case "doubled": {
      const standing = throwsMade(view) - (view.waiting ? 1 : 0);
      return say.gameAtRoll({ game, length, roll: Math.floor(standing / 2) + 1, rolls });
    }
    case "tied":
      return say.gameTied({ game, length });
    case "over":
      return say.matchOver();
  }
}
