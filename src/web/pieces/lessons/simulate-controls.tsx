import type { VNode } from "preact";
import * as say from "../../../i18n/compiled/lesson.ts";
import { grouped, joined } from "../../../i18n/formats.ts";
import type { Tally } from "../../../table/tally.ts";
import { announcement } from "../../ui/announcer.tsx";
import type { Simulation } from "./use-simulation.ts";

const COUNTS = [1, 100, 10_000];

interface Props {
  simulation: Simulation;
  /** Says what the games so far came to. There is at least one. */
  tell(tally: Tally): string;
}

export function SimulateControls({ simulation, tell }: Props): VNode {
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

/** While it is off it keeps the focus, which a disabled button would lose. */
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
