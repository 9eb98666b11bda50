import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { csvOfResults, type Guess, type Result } from "../../../classroom/results.ts";
import { inSentence } from "../../../core/names.ts";
import { answerOf, countsOf, type Experiment, playTrial } from "../../../experiments/experiment.ts";
import { EXPERIMENTS, experimentOf } from "../../../experiments/index.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { simulateSome } from "../../../i18n/compiled/lesson.ts";
import { grouped, tenths } from "../../../i18n/formats.ts";
import { CSV_TYPE } from "../../../table/csv.ts";
import { Chart, Numbers } from "../../pieces/charts/chart.tsx";
import { pictureOf } from "../../pieces/charts/picture.ts";
import { useWatched } from "../../platform/watched.ts";
import { announcement } from "../../ui/announcer.tsx";
import { download } from "../../ui/download.ts";
import { ChoiceField } from "../../ui/fields.tsx";
import { Guesses, Pairs, Paths, Running } from "./board-charts.tsx";
import { classes } from "./known-classes.ts";

const SIMULATED_AT_ONCE = 1000;
const DETAILS = { pairs: Pairs, paths: Paths };

interface Props {
  /** The one that is shown. */
  experiment: Experiment;
  /** Of all experiments, oldest first. */
  results: readonly Result[];
  /** Of all experiments. A board that takes no guesses leaves them out. */
  guesses?: readonly Guess[];
  isRevealed: boolean;
  choose(experiment: Experiment): void;
  reveal(isRevealed: boolean): void;
  /** What stands in place of the latest result, such as why there is none. */
  note?: string;
  /** How results get here. Without it, the charts take its room. */
  aside?: ComponentChildren;
  /** Further buttons. */
  tools: VNode;
  /** What stands under the board. */
  children?: ComponentChildren;
}

/** The board for the projector, with a server or without. Until it is revealed, its charts are not given the answer. */
export function BoardView(props: Props): VNode {
  const { experiment, isRevealed, aside } = props;
  const { id, words, detail } = experiment;
  const { hidesNames } = useWatched(classes);
  const [simulations, setSimulations] = useState<Record<string, { outcome: number }[]>>({});
  const tools = useRef<HTMLDivElement>(null);
  const simulated = simulations[id] ?? [];
  const shown = <T extends Guess | Result>(all: readonly T[]): T[] =>
    all.filter((each) => each.experiment === id).map((each) => (hidesNames ? { ...each, name: "" } : each));
  const results = shown(props.results);
  const answer = isRevealed ? answerOf(experiment) : undefined;
  const [counts, simulatedCounts, latest] = [countsOf(results), countsOf(simulated), results.at(-1)];
  const picture = pictureOf(experiment, counts, {
    isRevealed,
    marked: latest?.outcome,
    simulated: simulatedCounts,
  });
  const ifAny = (figure: number): string => (latest ? tenths(figure) : "–");
  // Typed results have nothing but their outcome.
  const hasDetail =
    props.guesses || results.some(({ faces, path }) => (detail === "paths" ? path : faces?.length));
  const Detail = detail && hasDetail && DETAILS[detail];

  const simulate = (): void => {
    const more = Array.from({ length: SIMULATED_AT_ONCE }, () => ({
      outcome: playTrial(experiment).outcome,
    }));
    setSimulations({ ...simulations, [id]: [...simulated, ...more] });
    announcement.set(say.simulatedCount({ trials: simulated.length + more.length }));
  };
  const clearSimulated = (): void => {
    setSimulations({ ...simulations, [id]: [] });
    // Its button goes, and would take the focus with it.
    tools.current?.querySelector("button")?.focus();
  };
  useLayoutEffect(
    () => announcement.set(answer === undefined ? "" : say.answerIs({ answer: tenths(answer) })),
    [answer],
  );

  return (
    <div class={hidesNames ? "class-board nameless" : "class-board"}>
      <div class="projected">
        <div class="asking-class">
          <ChoiceField
            label={say.experiment()}
            options={EXPERIMENTS.map((each) => each.id)}
            value={id}
            nameOf={(each) => (experimentOf(each) as Experiment).words.name()}
            onChange={(chosen) => props.choose(experimentOf(chosen) as Experiment)}
          />
          <h2>{words.question()}</h2>
          <button
            type="button"
            class={latest && !isRevealed ? "button go" : "button"}
            onClick={() => props.reveal(!isRevealed)}
          >
            {isRevealed ? say.conceal() : say.reveal()}
          </button>
        </div>
        <section key={id} class="showing card" aria-label={words.name()}>
          <dl>
            <Figure name={say.trials()} value={grouped(results.length)} />
            <Figure name={words.figure()} value={ifAny(experiment.figureOf(counts))} />
            <Figure
              name={say.exactAnswer()}
              value={answer === undefined ? "?" : tenths(answer)}
              kind={isRevealed ? "answer" : "unknown"}
            />
            {simulated.length > 0 ? (
              <Figure
                name={say.simulatedCount({ trials: simulated.length })}
                value={tenths(experiment.figureOf(simulatedCounts))}
                kind="simulated"
              />
            ) : (
              !detail && (
                <>
                  <Figure name={say.fewest()} value={ifAny(counts.findIndex(Boolean))} />
                  <Figure name={say.most()} value={ifAny(counts.length - 1)} />
                </>
              )
            )}
          </dl>
          <p class="latest">{props.note ?? (latest ? tellOf(latest, experiment) : words.task())}</p>
          <Chart picture={picture} />
          <div class="unseen">
            <Numbers picture={picture} />
          </div>
          {props.guesses && (
            <Guesses experiment={experiment} guesses={shown(props.guesses)} answer={answer} />
          )}
        </section>
        <div class="beside">
          <Running experiment={experiment} results={results} simulated={simulated} isRevealed={isRevealed} />
          {Detail && <Detail experiment={experiment} results={results} answer={answer} />}
        </div>
        {aside && <aside>{aside}</aside>}
        <div ref={tools} class="class-tools">
          <Tool label={simulateSome({ count: SIMULATED_AT_ONCE })} run={simulate} />
          {simulated.length > 0 && <Tool label={say.clearSimulated()} run={clearSimulated} />}
          <Tool
            label={hidesNames ? say.showNames() : say.hideNames()}
            run={() => classes.change(() => ({ hidesNames: !hidesNames }))}
          />
          <Tool
            label={say.downloadCsv()}
            run={() =>
              download("sixfold-class.csv", csvOfResults(props.results, props.guesses, hidesNames), CSV_TYPE)
            }
          />
          {props.tools}
        </div>
      </div>
      {props.children}
    </div>
  );
}

export function Tool({ label, run }: { label: string; run(): void }): VNode {
  return (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
}

function Figure({ name, value, kind }: { name: string; value: string; kind?: string }): VNode {
  return (
    <div class={kind}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function tellOf({ name, outcome }: Result, { words }: Experiment): string {
  const result = words.outcome(outcome);
  return name ? say.lastResultOf({ name: inSentence(name), result }) : say.lastResult({ result });
}
