/** What both games' commands do once their flags are read. */

import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import type { Move } from "../core/words.ts";
import { isPlayedOut } from "../table/match-terms.ts";
import { nextMove, type Table } from "../table/table.ts";
import type { PlayFlags } from "./flags.ts";
import { type Match, openTable } from "./match.ts";
import { print, printJson, warn } from "./output.ts";
import type { SaveFile } from "./save-file.ts";
import { holdingSignals } from "./signals.ts";
import { transcript } from "./transcript.ts";

/** Signals are heard only between turns of the event loop. */
const MOVES_PER_TURN = 4096;

/** The file that --save names, checked before any play. */
export async function saveFileOf({ save }: PlayFlags): Promise<SaveFile | undefined> {
  if (save === undefined) return undefined;
  const { SaveFile } = await import("./save-file.ts");
  return SaveFile.claim(save);
}

/** Plays, saves and only then prints, so that a reader who leaves early costs the save nothing. */
export async function playUnattended(match: Match, flags: PlayFlags): Promise<void> {
  const table = openTable(match);
  const stop = new AbortController();
  let file: SaveFile | undefined;
  await holdingSignals(stop, async () => {
    file = await saveFileOf(flags);
    await playOut(table, match, stop.signal);
    await file?.write(table.save());
    if (stop.signal.aborted) warn(file ? `Stopped. The play so far is saved in ${file.name}.` : "Stopped.");
  });
  if (stop.signal.aborted) return;
  await (flags.json ? printJson(table.report()) : print(transcript(table.save())));
  file?.announce();
}

async function playOut(table: Table, match: Match, stop: AbortSignal): Promise<void> {
  for (let view = table.view(); !isPlayedOut(view, match) && !stop.aborted; view = table.view()) {
    table.play(nextMove(view) as Move);
    if (table.moves.length % MOVES_PER_TURN === 0) await nextTurnOfLoop();
  }
}
