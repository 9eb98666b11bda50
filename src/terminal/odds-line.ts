import { nameAt, type View } from "../core/game.ts";
import type { SoloOdds, WinOdds } from "../core/study.ts";
import { sum } from "../core/types.ts";
import { percent } from "../i18n/formats.ts";

/** Each player's chance to win, or the rolls that a player alone can still expect. */
export function oddsLine(view: View, exact: WinOdds | SoloOdds, decimals = 0): string {
  if ("expectedRollsLeft" in exact) return `Rolls to go, on average: ${exact.expectedRollsLeft.toFixed(1)}.`;
  const shares = exact.win.map((chance, seat, all) => {
    const against = sum(all.filter((_, rival) => rival !== seat));
    return `${nameAt(view, seat)} ${percent(chance, against, decimals)}`;
  });
  return `Chance to win: ${shares.join(", ")}.`;
}
