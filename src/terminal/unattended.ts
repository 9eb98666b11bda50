/** A match or race that plays itself. */
import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { isPlayedOut } from "../table/simulation.ts";
import type { Table } from "../table/table.ts";
import type { PlayFlags } from "./flags.ts";
import type { Match } from "./game.ts";
import { saveFileOf, tableFor } from "./match.ts";
import { print, printJson, warn } from "./output.ts";
import type { SaveFile } from "./save-file.ts";
import { holdingSignals } from "./signals.ts";
import { transcript } from "./transcript.ts";

/** Signals are heard only between turns of the event loop. */
const MOVES_PER_TURN = 4096;

/** Plays, saves and only then prints, so that a reader who leaves early costs the save nothing. */
export async function playUnattended(match: Match, flags: PlayFlags): Promise<void> {
  const table = tableFor(match);
  const stop = new AbortController();
  let file: SaveFile | undefined;
  await holdingSignals(stop, async () => {
    file = await saveFileOf(flags);
    await playOut(table, match, stop.signal);
    await file?.write(table.save());
    if (stop.signal.aborted) warn(file ? `Stopped. The play so far is saved in ${file.name}.` : "Stopped.");
  });
  if (stop.signal.aborted) return;
  await (flags.json ? printJson(table.report()) : print(transcript(table.save(), match.plain)));
  file?.announce();
}

async function playOut(table: Table, match: Match, stop: AbortSignal): Promise<void> {
  for (let now = table.position(); !isPlayedOut(now, match) && !stop.aborted; now = table.position()) {
    table.play(match.ownMove(now));
    if (table.moves.length % MOVES_PER_TURN === 0) await nextTurnOfLoop();
  }
}
