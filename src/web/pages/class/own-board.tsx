import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { KeptGame, Result } from "../../../classroom/results.ts";
import { isOwn } from "../../../classroom/tables.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { dateAndTime } from "../../../i18n/formats.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { ownBoard, shownExperiment } from "../../storage/board.ts";
import { ask } from "../../ui/dialog.tsx";
import { Problem } from "../../ui/fields.tsx";
import { AddedTables } from "./added-tables.tsx";
import { BoardView, Tool } from "./board.tsx";
import { contentsOf } from "./contents.ts";
import { classes } from "./known-classes.ts";
import { ResultsBox } from "./results-box.tsx";
import { type Pupil, Roster } from "./roster.tsx";
import { linkToBoard, openClass } from "./teacher-client.ts";

/** `#/class`: the way to a class on the server, and the board that needs none. */
export function OwnBoard(): VNode {
  const board = useWatched(ownBoard);
  const { saved, tables, readings, results } = useMemo(() => contentsOf(board), [board]);
  const experiment = shownExperiment(board);
  const { id } = experiment;
  const games = saved.filter((game) => game.experiment === id);
  return (
    <Frame title={say.title()}>
      <BoardView
        experiment={experiment}
        results={results}
        isRevealed={board.revealed.includes(id)}
        choose={(chosen) => ownBoard.change(() => ({ experiment: chosen.id }))}
        reveal={(isRevealed) =>
          ownBoard.change(({ revealed }) => ({
            revealed: isRevealed ? [...revealed, id] : revealed.filter((each) => each !== id),
          }))
        }
        aside={
          <>
            <OpenClassCard />
            <ResultsBox key={id} experiment={experiment} readings={readings[id] ?? []} />
          </>
        }
        tools={<Tool label={say.afresh()} run={startAfresh} />}
      >
        <AddedTables tables={tables.filter(({ table }) => table.experiment === id || isOwn(table.rows))} />
        <Roster
          heading={say.savedGames({ games: games.length })}
          pupils={byName(games)}
          removePupil={({ name }) => keepOnly((game) => game.name !== name)}
          removeResult={(removed) => keepOnly((game) => game.id !== removed)}
        />
      </BoardView>
    </Frame>
  );
}

function OpenClassCard(): VNode {
  const { taught } = useWatched(classes);
  const [state, setState] = useState<Refusal | "opening">();
  const open = (): void => {
    if (state === "opening") return;
    setState("opening");
    openClass().catch(setState);
  };
  return (
    <section class="card opening">
      <p>{say.openAbout()}</p>
      <button type="button" class="button go" aria-disabled={state === "opening"} onClick={open}>
        {say.open()}
      </button>
      <Problem text={typeof state === "object" ? explain(state) : undefined} />
      {taught.length > 0 && (
        <nav aria-label={say.yourClasses()}>
          {taught.map(({ code, openedAt }) => (
            <a key={code} class="button" href={linkToBoard(code)}>
              {say.classOf({ date: dateAndTime(openedAt) })}
            </a>
          ))}
        </nav>
      )}
    </section>
  );
}

async function startAfresh(): Promise<void> {
  if (await ask(say.askAfresh(), say.clearingCosts(), say.afresh(), say.keep())) ownBoard.clear();
}

function keepOnly(isKept: (game: KeptGame) => boolean): void {
  ownBoard.change(({ games }) => ({ games: games.filter(isKept) }));
}

function byName(results: readonly Result[]): Pupil[] {
  const pupils = new Map<string, Pupil>();
  for (const result of results) {
    const pupil = pupils.get(result.name) ?? { number: pupils.size + 1, name: result.name, results: [] };
    pupil.results.push(result);
    pupils.set(result.name, pupil);
  }
  return [...pupils.values()];
}
