import { scriptedChance } from "../core/chance.ts";
import { nextMove, type Position, standingOf } from "../core/game.ts";
import { readFaces } from "../core/lists.ts";
import { Refusal } from "../core/refusal.ts";
import type { Face } from "../core/types.ts";
import { count, grouped } from "../i18n/formats.ts";
import type { PlayFlags } from "./flags.ts";
import type { Figures, Match } from "./game.ts";
import { figuresOf } from "./games/index.ts";
import { tableFor } from "./match.ts";
import { oddsLine } from "./odds-line.ts";
import { print, printJson } from "./output.ts";
import { matchOf } from "./read-match.ts";

/** `sixfold odds` */
export async function printOdds(game: string, flags: PlayFlags): Promise<void> {
  const faces = readFaces(flags.faces?.join(" ") ?? "");
  const match = await matchOf(game, flags);
  if (flags.faces && flags.houseRules) {
    const cause = "--faces cannot tell the players' choices, so odds does not take it with --house-rules.";
    throw new Refusal("bad-faces", `${cause} Leave it out for the odds at the start.`);
  }
  const figures = await figuresOf(game);
  const { definition, view } = positionAfter(faces, match, figures);
  const exact = definition.study.odds?.(view);
  if (!exact)
    throw new Refusal("bad-setup", `No exact odds are known for ${game}. Try: sixfold simulate ${game}`);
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
