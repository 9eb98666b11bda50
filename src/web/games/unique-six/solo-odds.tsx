import type { VNode } from "preact";
import type { SoloOdds as Odds } from "../../../core/study.ts";
import { luck } from "../../../games/unique-six/commentary.ts";
import { odds } from "../../../games/unique-six/odds.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import * as say from "../../../messages/compiled/odds-bar.ts";
import { decimal } from "../../../messages/formats.ts";

/** The rolls to expect, and at the end how lucky the game was. */
export function SoloOdds({ view }: { view: UniqueSixView }): VNode | null {
  if (view.quitter !== null) return null;
  if (view.winner !== null) return <p>{luck(view.totalRolls)}</p>;
  return <p>{say.rollsToGo({ rolls: decimal((odds(view) as Odds).expectedRollsLeft, 1) })}</p>;
}
