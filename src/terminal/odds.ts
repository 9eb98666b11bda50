import { scriptedChance } from "../core/fixed-chance.ts";
import { nameAt, nextMove, type Position, standingOf, type View } from "../core/game.ts";
import { readFaces } from "../core/lists.ts";
import { Refusal } from "../core/refusal.ts";
import type { SoloOdds, WinOdds } from "../core/study.ts";
import { type Face, sum } from "../core/words.ts";
import { count, grouped } from "../messages/formats.ts";
import { percent } from "../messages/percent.ts";
import type { PlayFlags } from "./flags.ts";
import type { Figures } from "./game.ts";
import { figuresOf } from "./games/index.ts";
import { type Match, matchOf, tableFor } from "./match.ts";
import { print, printJson } from "./output.ts";

/** `sixfold odds` */
export async function printOdds(game: string, flags: PlayFlags): Promise<void> {
  const faces = readFaces(flags.faces?.join(" ") ?? "");
  const match = await matchOf(game, flags);
  const figures = await figuresOf(game);
  const { definition, view } = positionAfter(faces, match, figures);
  const exact = (await definition.study(match.plan.setup)).odds(view);
  if (flags.json) await printJson(exact);
  else await print(figures.oddsLines?.(view) ?? [definition.stakes(view), oddsLine(view, exact, 1)]);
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
