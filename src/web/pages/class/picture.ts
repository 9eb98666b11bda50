import { EXACT, FEWEST_ROLLS } from "../../../classroom/solo.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { binsOf } from "../../../table/tally.ts";
import type { Picture } from "../../pieces/charts/picture.ts";

/** One game in a hundred is longer, and shares the last column. */
const SHOWN = { from: FEWEST_ROLLS, to: 36 };

/** A class's games on the exact curve, with one of `markedRolls` rolls standing out. */
export function pictureOf(counts: readonly number[], markedRolls?: number): Picture {
  return {
    csv: { file: "class", column: "rolls" },
    chartLabel: say.chart(),
    tableLabel: say.table(),
    axis: say.axis(),
    source: "played",
    bars: binsOf(counts, SHOWN, EXACT).map((bin) => ({ ...bin, seat: 1 })),
    dots: { marked: markedRolls && Math.min(markedRolls, SHOWN.to) - SHOWN.from },
  };
}
