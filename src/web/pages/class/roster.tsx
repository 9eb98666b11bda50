import type { VNode } from "preact";
import type { Result } from "../../../classroom/results.ts";
import { inSentence } from "../../../core/names.ts";
import type { Experiment } from "../../../experiments/experiment.ts";
import { experimentOf } from "../../../experiments/index.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { useWatched } from "../../platform/watched.ts";
import { showDialog } from "../../ui/dialog.tsx";
import { Name } from "../../ui/name.tsx";
import { classes } from "./known-classes.ts";

/** A chip shows a pupil's last few games, and their dialog the last many. */
const ON_CHIP = 4;
const IN_DIALOG = 200;
const EVERYTHING = "everything";

export interface Pupil {
  number: number;
  name: string;
  results: Result[];
}

interface Props {
  heading: string;
  pupils: readonly Pupil[];
  removePupil(pupil: Pupil): void;
  removeResult(id: string): void;
}

/** Who has played. A press on a pupil offers to remove them, or one of their results. */
export function Roster({ heading, pupils, removePupil, removeResult }: Props): VNode | null {
  const { hidesNames } = useWatched(classes);
  if (pupils.length === 0) return null;

  const open = async (pupil: Pupil, name: string): Promise<void> => {
    const answer = await showDialog(name, <Removing pupil={pupil} name={name} />);
    if (answer === EVERYTHING) removePupil(pupil);
    else if (answer) removeResult(answer.slice(1));
  };
  return (
    <section class="roster">
      <h2>{heading}</h2>
      <ul>
        {pupils.map((pupil) => {
          const name = hidesNames ? say.pupilNumber(pupil) : pupil.name;
          return (
            <li key={pupil.number}>
              <button type="button" class="button" aria-haspopup="dialog" onClick={() => open(pupil, name)}>
                <Name of={name} />
                {pupil.results.slice(-ON_CHIP).map((result) => (
                  <small key={result.id}>{inWords(result)}</small>
                ))}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Removing({ pupil: { results }, name }: { pupil: Pupil; name: string }): VNode {
  return (
    <>
      <p>{say.pupilsGames({ games: results.length })}</p>
      <div class="removable">
        {results.slice(-IN_DIALOG).map((result) => (
          <button
            key={result.id}
            type="submit"
            class="button"
            value={`#${result.id}`}
            aria-label={say.removeTrial({ result: inWords(result) })}
          >
            {inWords(result)} <small>✕</small>
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="submit" class="button go" autofocus>
          {say.close()}
        </button>
        <button type="submit" class="button" value={EVERYTHING}>
          {say.removePupil({ name: inSentence(name) })}
        </button>
      </div>
    </>
  );
}

function inWords({ experiment, outcome }: Result): string {
  return (experimentOf(experiment) as Experiment).words.outcome(outcome);
}
