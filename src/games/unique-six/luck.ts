import { sum } from "../../core/words.ts";
import * as say from "../../messages/compiled/luck.ts";
import { percent } from "../../messages/percent.ts";
import { rollsToSixFaces } from "./distributions.ts";

/** How lucky a finished solo game was. */
export function luck(rolls: number): string {
  const chances = rollsToSixFaces(rolls);
  const thisSoon = sum(chances);
  if (thisSoon < 0.5) return say.thisSoon({ share: percent(thisSoon) });
  const thisLate = 1 - sum(chances.slice(0, -1));
  if (thisLate >= 0.5) return say.middling();
  return thisLate < 0.01 ? say.hardlyEverThisLate() : say.thisLate({ share: percent(thisLate) });
}
