import type { VNode } from "preact";
import { meanOf } from "../../../core/distributions.ts";
import type { Plan } from "../../../core/game.ts";
import { defaultName } from "../../../core/names.ts";
import { FACES, sum } from "../../../core/words.ts";
import { rollsToSixFaces } from "../../../games/unique-six/distributions.ts";
import { count } from "../../../messages/formats.ts";
import { binsOf, type Tally } from "../../../simulation/tally.ts";
import { Chart } from "./chart.tsx";
import { KeyFigures, Lesson } from "./lesson.tsx";
import type { Picture } from "./picture.ts";
import { SimulateControls } from "./simulate-controls.tsx";
import { TextForm } from "./text-form.tsx";
import { useSimulation } from "./use-simulation.ts";

const SOLO: Plan = {
  game: "unique-six",
  setup: { mode: "shared", players: [{ name: defaultName(0) }], starts: 0 },
};
const SHOWN = { from: FACES.length, to: 45 };

const EXACT = rollsToSixFaces();
const MEAN = meanOf(EXACT).toFixed(1);
const FIGURES = {
  "Most often": EXACT.indexOf(Math.max(...EXACT)),
  "Half end by": EXACT.findIndex((_, rolls) => sum(EXACT.slice(0, rolls + 1)) >= 0.5),
  "On average": MEAN,
};

/** The coupon collector: how many rolls a game of Unique Six takes. */
export function SixFacesLesson(): VNode {
  const simulation = useSimulation({ plan: SOLO });
  const picture: Picture = {
    name: "rolls to six faces",
    axis: "Rolls",
    counted: "Simulated",
    bars: binsOf(simulation.tally.lengths, SHOWN, EXACT).map((bin) => ({ ...bin, seat: 1 })),
  };
  return (
    <Lesson
      title="Rolls to six faces"
      about="How long a game of Unique Six takes. The first faces come quickly, but the last one alone takes six rolls on average, and sometimes far more."
      top={<KeyFigures figures={FIGURES} />}
    >
      <Chart picture={picture} />
      <SimulateControls simulation={simulation} tell={tell} />
      <TextForm picture={picture} />
    </Lesson>
  );
}

function tell({ trials, lengths }: Tally): string {
  return `${count(trials, "game")}: ${meanOf(lengths).toFixed(1)} rolls on average. Theory says ${MEAN}.`;
}
