import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { KeptGame, Result } from "../../../classroom/results.ts";
import { isOwn } from "../../../classroom/tables.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { ownBoard, shownExperiment } from "../../storage/board.ts";
import { ask } from "../../ui/dialog.tsx";
import { AddedTables } from "./added-tables.tsx";
import { BoardView, Tool } from "./board.tsx";
import { ClassEntry } from "./class-entry.tsx";
import { contentsOf } from "./contents.ts";
import { ResultsBox } from "./results-box.tsx";
import { type Pupil, Roster } from "./roster.tsx";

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
            <ClassEntry />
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
