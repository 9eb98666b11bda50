import type { VNode } from "preact";
import type { SoloOdds as Odds } from "../../../core/study.ts";
import { luck } from "../../../games/unique-six/luck.ts";
import { odds } from "../../../games/unique-six/study.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";

/** The rolls to expect, and at the end how lucky the game was. */
export function SoloOdds({ view }: { view: UniqueSixView }): VNode | null {
  if (view.quitter !== null) return null;
  if (view.winner !== null) return <p>{luck(view.totalRolls)}</p>;
  return <p>About {(odds(view) as Odds).expectedRollsLeft.toFixed(1)} rolls to go, on average</p>;
}
