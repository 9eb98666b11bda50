import type { VNode } from "preact";
import type { Plan } from "../../../core/game.ts";
import { defaultName } from "../../../core/names.ts";
import { meanOf } from "../../../core/study.ts";
import { FACES, sum } from "../../../core/types.ts";
import { rollsToSixFaces } from "../../../games/unique-six/distributions.ts";
import * as say from "../../../i18n/compiled/unique-six-lessons.ts";
import { decimal, grouped } from "../../../i18n/formats.ts";
import { binsOf, type Tally } from "../../../table/tally.ts";
import { Chart, TextForm } from "../../pieces/charts/chart.tsx";
import type { Picture } from "../../pieces/charts/picture.ts";
import { KeyFigures, Lesson, SimulateControls, useSimulation } from "../../pieces/lessons/lesson.tsx";

const SOLO: Plan = {
  game: "unique-six",
  setup: { mode: "shared", players: [{ name: defaultName(0) }], starts: 0 },
};
const SHOWN = { from: FACES.length, to: 45 };

const EXACT = rollsToSixFaces();
const MODE = EXACT.indexOf(Math.max(...EXACT));
const MEDIAN = EXACT.findIndex((_, rolls) => sum(EXACT.slice(0, rolls + 1)) >= 0.5);
const MEAN = meanOf(EXACT);

/** The coupon collector: how many rolls a game of Unique Six takes. */
export function SixFacesLesson(): VNode {
  const simulation = useSimulation({ plan: SOLO });
  const picture: Picture = {
    csv: { file: "rolls-to-six-faces", column: "rolls" },
    chartLabel: say.sixFacesChart(),
    tableLabel: say.sixFacesTable(),
    axis: say.sixFacesAxis(),
    source: "simulated",
    bars: binsOf(simulation.tally.lengths, SHOWN, EXACT).map((bin) => ({ ...bin, seat: 1 })),
  };
  return (
    <Lesson
      title={say.sixFacesTitle()}
      about={say.sixFacesAbout()}
      top={
        <KeyFigures
          figures={[
            [say.mostOften(), grouped(MODE)],
            [say.halfEndBy(), grouped(MEDIAN)],
            [say.onAverage(), decimal(MEAN, 1)],
          ]}
        />
      }
    >
      <Chart picture={picture} />
      <SimulateControls simulation={simulation} tell={tell} />
      <TextForm picture={picture} />
    </Lesson>
  );
}

function tell({ trials, lengths }: Tally): string {
  return say.sixFacesResult({ trials, mean: decimal(meanOf(lengths), 1), exact: decimal(MEAN, 1) });
}
