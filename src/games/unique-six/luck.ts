import { sum } from "../../core/words.ts";
import * as say from "../../messages/compiled/luck.ts";
import { percent } from "../../messages/percent.ts";
import { rollsToSixFaces } from "./distributions.ts";

/** A share under this gets an "Only". */
const RARE = 0.15;

/** How lucky a finished solo game was. */
export function luck(rolls: number): string {
  const chances = rollsToSixFaces(rolls);
  const thisSoon = sum(chances);
  if (thisSoon < 0.5)
    return (thisSoon < RARE ? say.thisSoon : say.oftenThisSoon)({ share: percent(thisSoon) });
  const thisLate = 1 - sum(chances.slice(0, -1));
  if (thisLate >= 0.5) return say.middling();
  if (thisLate < 0.01) return say.hardlyEverThisLate();
  return (thisLate < RARE ? say.thisLate : say.oftenThisLate)({ share: percent(thisLate) });
}
