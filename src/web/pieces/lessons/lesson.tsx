/** A card of the odds page, and the simulation that fills its chart. */
import "./lesson.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import type { Trial } from "../../../core/study.ts";
import * as say from "../../../i18n/compiled/lesson.ts";
import { grouped, joined } from "../../../i18n/formats.ts";
import { Tally } from "../../../table/tally.ts";
import { announcement } from "../../ui/announcer.tsx";

interface LessonProps {
  title: string;
  about: string;
  /** Settings or key figures, above the chart. */
  top?: ComponentChildren;
  children: ComponentChildren;
}

/** One card of the odds page. */
export function Lesson({ title, about, top, children }: LessonProps): VNode {
  const id = useId();
  return (
    <section class="lesson card" aria-labelledby={id}>
      <div class="lesson-head">
        <div>
          <h2 id={id}>{title}</h2>
          <p>{about}</p>
        </div>
        {top}
      </div>
      <div class="lesson-body">{children}</div>
    </section>
  );
}

/** A few numbers to take away, each with its name. */
export function KeyFigures({ figures }: { figures: [name: string, figure: string][] }): VNode {
  return (
    <dl class="key-figures">
      {figures.map(([name, figure], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Drawing after every batch would take longer than playing it. */
const REDRAW_MS = 50;
/** Enough to show a shape, and few enough to show luck. */
const OPENING_TRIALS = 100;

const SEATS = 2;

/** Plays so many trials, and hands them over in batches that each take a moment. */
type Batches = (count: number) => Iterable<Trial[]>;

/** The simulated games of one chart. They add up for as long as its settings stay the same. */
class Simulation {
  tally = new Tally(SEATS);
  /** The run that the last press of Simulate began, until it ends. */
  run: { played: number; count: number } | null = null;
  readonly #batches: Batches;
  readonly #redraw: () => void;

  constructor(batches: Batches, redraw: () => void) {
    this.#batches = batches;
    this.#redraw = redraw;
  }

  /** Gives true if it got to the end without being stopped. */
  async play(count: number): Promise<boolean> {
    const run = { played: 0, count };
    this.run = run;
    let drawn = performance.now();
    for (const batch of this.#batches(count)) {
      this.tally.add(batch);
      run.played += batch.length;
      if (run.played === count) break;
      if (performance.now() > drawn + REDRAW_MS) {
        drawn = performance.now();
        this.#redraw();
      }
      await new Promise((resolve) => setTimeout(resolve));
      if (this.run !== run) return false;
    }
    this.stop();
    return true;
  }

  stop(): void {
    this.run = null;
    this.#redraw();
  }

  clear(): void {
    this.tally = new Tally(SEATS);
    this.stop();
  }
}

/** A chart opens with some games on it. Changed settings stop the simulation and begin an empty one. Leaving stops it too. */
export function useSimulation(settings: unknown, batches: Batches): Simulation {
  const [, redraw] = useState({});
  const simulation = useMemo(() => new Simulation(batches, () => redraw({})), [JSON.stringify(settings)]);
  useEffect(() => () => simulation.stop(), [simulation]);
  useEffect(() => void simulation.play(OPENING_TRIALS), []);
  return simulation;
}

const COUNTS = [1, 100, 10_000];

interface SimulateControlsProps {
  simulation: Simulation;
  /** Says what the games so far came to. There is at least one. */
  tell(tally: Tally): string;
}

export function SimulateControls({ simulation, tell }: SimulateControlsProps): VNode {
  const { run } = simulation;
  const result = (): string => (simulation.tally.trials > 0 ? tell(simulation.tally) : say.nothingYet());

  const play = async (count: number): Promise<void> => {
    announcement.set("");
    if (await simulation.play(count)) announcement.set(result());
  };
  const stop = (): void => {
    simulation.stop();
    announcement.set(joined(say.stopped(), result()));
  };
  const clear = (): void => {
    simulation.clear();
    announcement.set(say.cleared());
  };

  return (
    <>
      <div class="plays">
        <strong aria-hidden="true">{say.simulate()}</strong>
        {COUNTS.map((count) => (
          <Button
            key={count}
            isGo
            label={say.simulateSome({ count })}
            isOff={run !== null}
            onPress={() => play(count)}
          >
            {grouped(count)}
          </Button>
        ))}
      </div>
      <div class="run">
        {run ? (
          <label>
            {say.progress(run)}
            <progress value={run.played} max={run.count} />
          </label>
        ) : (
          <p>{result()}</p>
        )}
        <Button isOff={run === null} onPress={stop}>
          {say.stop()}
        </Button>
        <Button isOff={simulation.tally.trials === 0} onPress={clear}>
          {say.clear()}
        </Button>
      </div>
    </>
  );
}

/** Uses `aria-disabled`, as a button that is `disabled` loses the focus. */
function Button(props: {
  isGo?: boolean;
  label?: string;
  isOff: boolean;
  onPress(): void;
  children: string;
}): VNode {
  return (
    <button
      type="button"
      class={props.isGo ? "button go" : "button"}
      aria-label={props.label}
      aria-disabled={props.isOff}
      onClick={() => props.isOff || props.onPress()}
    >
      <span>{props.children}</span>
    </button>
  );
}
