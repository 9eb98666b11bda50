import "./odds.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FACES, sum } from "../../../core/types.ts";
import { EXPERIMENTS } from "../../../experiments/index.ts";
import { ruin } from "../../../experiments/ruin.ts";
import { twoDice } from "../../../experiments/two-dice.ts";
import * as say from "../../../i18n/compiled/odds-page.ts";
import { grouped, tenths } from "../../../i18n/formats.ts";
import { MatchLesson } from "../../games/dice-roller/match-lesson.tsx";
import { TotalsLesson } from "../../games/dice-roller/totals-lesson.tsx";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Chart, TextForm } from "../../pieces/charts/chart.tsx";
import type { Picture } from "../../pieces/charts/picture.ts";
import { FlatDie } from "../../pieces/dice/cube.tsx";
import { KeyFigures, Lesson } from "../../pieces/lessons/lesson.tsx";
import { Frame } from "../../shell/frame.tsx";
import { thrownFaces } from "../../storage/listing.ts";
import { ExperimentLesson } from "./experiment-lesson.tsx";
import { fairness } from "./fairness.ts";

/** These go beyond a class's trial, to any dice and rolls, or money and bet. */
const WITH_SETTINGS: Record<string, typeof ExperimentLesson> = {
  [twoDice.id]: TotalsLesson,
  [ruin.id]: MatchLesson,
};

export function OddsScreen(): VNode {
  return (
    <Frame title={say.title()}>
      <div class="odds-page">
        <p class="lead">
          <strong>
            <span>{say.luck()}</span> <span>{say.pattern()}</span>
          </strong>{" "}
          {say.lead()}
        </p>
        {EXPERIMENTS.map((experiment) => {
          const Card = WITH_SETTINGS[experiment.id] ?? ExperimentLesson;
          return <Card key={experiment.id} experiment={experiment} />;
        })}
        <OwnFacesLesson />
      </div>
    </Frame>
  );
}

const NOTHING_TO_SHOW = { counting: say.counting, failed: say.unreadable, none: say.noThrows };

function OwnFacesLesson(): VNode {
  const [counts, setCounts] = useState<number[] | keyof typeof NOTHING_TO_SHOW>("counting");
  useEffect(() => {
    thrownFaces().then(
      (faces) => setCounts(sum(faces) > 0 ? faces : "none"),
      () => setCounts("failed"),
    );
  }, []);

  if (typeof counts === "string") {
    return (
      <Lesson title={say.ownTitle()} about={say.ownAbout()}>
        <div class="no-chart">
          <Portrait character="owl" mood={counts === "failed" ? "worried" : "hopeful"} />
          <p>{NOTHING_TO_SHOW[counts]()}</p>
          {counts === "none" && (
            <a class="button go" href="#/unique-six">
              {say.throwSome()}
            </a>
          )}
        </div>
      </Lesson>
    );
  }

  const picture: Picture = {
    csv: { file: "faces-thrown", column: "face" },
    chartLabel: say.ownChart(),
    tableLabel: say.ownTable(),
    axis: say.ownAxis(),
    source: "thrown",
    bars: FACES.map((face) => ({
      label: grouped(face),
      count: counts[face - 1] ?? 0,
      exact: 1 / FACES.length,
      seat: 0,
      emblem: <FlatDie face={face} seat={0} />,
    })),
  };
  const thrown = sum(counts);
  const { verdict, reason } = fairness(counts);
  return (
    <Lesson
      title={say.ownTitle()}
      about={say.ownAbout()}
      top={
        <KeyFigures
          figures={[
            [say.diceThrown(), grouped(thrown)],
            [say.expectedOfEach(), tenths(thrown / FACES.length)],
          ]}
        />
      }
    >
      <Chart picture={picture} />
      <p class="fairness">
        <strong>{verdict}</strong> {reason}
      </p>
      <TextForm picture={picture} />
    </Lesson>
  );
}
