/** `sixfold odds`, and the line of odds that is also shown during play. */

import { scriptedChance } from "../core/chance.ts";
import { nameAt, nextMove, type Position, standingOf, type View } from "../core/game.ts";
import { readFaces } from "../core/lists.ts";
import { Refusal } from "../core/refusal.ts";
import type { SoloOdds, WinOdds } from "../core/study.ts";
import { type Face, sum } from "../core/types.ts";
import { count, grouped, percent } from "../i18n/formats.ts";
import type { PlayFlags } from "./flags.ts";
import type { Figures, Match, TerminalGame } from "./game.ts";
import { matchOf, tableFor } from "./match.ts";
import { print, printJson } from "./output.ts";

export async function printOdds(game: TerminalGame, flags: PlayFlags): Promise<void> {
  const faces = readFaces(flags.faces?.join(" ") ?? "");
  const match = matchOf(game, flags);
  if (flags.faces && flags.houseRules) {
    const cause = "--faces cannot tell the players' choices, so odds does not take it with --house-rules.";
    throw new Refusal("bad-faces", `${cause} Leave it out for the odds at the start.`);
  }
  const { figures = {} } = game;
  const { definition, view } = positionAfter(faces, match, figures);
  const exact = definition.study.odds?.(view);
  if (!exact)
    throw new Refusal(
      "bad-setup",
      `No exact odds are known for ${definition.id}. Try: sixfold simulate ${definition.id}`,
    );
  if (flags.json) await printJson(exact);
  else await print(figures.oddsLines?.(view, exact) ?? [definition.stakes(view), oddsLine(view, exact, 1)]);
}

/** Throws the faces in one game, which they need not finish. */
function positionAfter(faces: Face[], match: Match, figures: Figures): Position {
  const table = tableFor({ ...match, chanceOf: () => scriptedChance(faces) });
  for (let thrown = 0; thrown < faces.length; ) {
    const now = table.position();
    const move = nextMove(now);
    const left = faces.length - thrown;
    if (
      !move ||
      now.definition.fields.moves[move.type]?.coin ||
      (thrown > 0 && !standingOf(now).isInMidGame)
    ) {
      const cause = `--faces has ${count(left, "face")} left over`;
      throw new Refusal("bad-faces", `${cause}: odds takes one game, which ends after ${grouped(thrown)}.`);
    }
    figures.checkFacesLeft?.(now.view, left);
    thrown += table.play(move).faces?.length ?? 0;
  }
  return table.position();
}

/** Each player's chance to win, or the rolls that a player alone can still expect. */
export function oddsLine(view: View, exact: WinOdds | SoloOdds, decimals = 0): string {
  if ("expectedRollsLeft" in exact) return `Rolls to go, on average: ${exact.expectedRollsLeft.toFixed(1)}.`;
  const shares = exact.win.map((chance, seat, all) => {
    const against = sum(all.filter((_, rival) => rival !== seat));
    return `${nameAt(view, seat)} ${percent(chance, against, decimals)}`;
  });
  return `Chance to win: ${shares.join(", ")}.`;
}
