import type { VNode } from "preact";
import { meanOf, type Trial } from "../../../core/study.ts";
import { sum } from "../../../core/types.ts";
import { type Experiment, playTrial } from "../../../experiments/experiment.ts";
import * as say from "../../../i18n/compiled/lesson.ts";
import * as sayFigures from "../../../i18n/compiled/unique-six-lessons.ts";
import { decimal, grouped } from "../../../i18n/formats.ts";
import { Chart, TextForm } from "../../pieces/charts/chart.tsx";
import { type Picture, pictureOf } from "../../pieces/charts/picture.ts";
import { KeyFigures, Lesson, SimulateControls, useSimulation } from "../../pieces/lessons/lesson.tsx";

/** The chart's last bar begins where the rest have no more chance than this. */
const TAIL = 0.002;
const BATCH = 200;

/** The card of an experiment that has no settings. */
export function ExperimentLesson({ experiment }: { experiment: Experiment }): VNode {
  const { id, words, exact, shown } = experiment;
  const simulation = useSimulation(id, function* (count): Generator<Trial[]> {
    const trial = (): Trial => ({ winner: null, length: playTrial(experiment).outcome });
    for (let left = count; left > 0; left -= BATCH)
      yield Array.from({ length: Math.min(left, BATCH) }, trial);
  });
  const reaching = (chance: number): number =>
    exact.findIndex((_, outcome) => sum(exact.slice(0, outcome + 1)) >= chance);
  const range = { from: shown.from, to: Math.min(reaching(1 - TAIL) + 1, exact.length - 1) };
  const counted = pictureOf(experiment, simulation.tally.lengths, { isRevealed: true, shown: range });
  const picture: Picture = { ...counted, source: "simulated", dots: undefined };
  const mean = decimal(meanOf(exact), 1);
  return (
    <Lesson
      title={(words.title ?? words.name)()}
      about={(words.about ?? words.question)()}
      top={
        <KeyFigures
          figures={[
            [sayFigures.mostOften(), grouped(exact.indexOf(Math.max(...exact)))],
            [sayFigures.halfEndBy(), grouped(reaching(0.5))],
            [sayFigures.onAverage(), mean],
          ]}
        />
      }
    >
      <Chart picture={picture} />
      <SimulateControls
        simulation={simulation}
        tell={({ trials, lengths }) => say.result({ trials, mean: decimal(meanOf(lengths), 1), exact: mean })}
      />
      <TextForm picture={picture} />
    </Lesson>
  );
}
