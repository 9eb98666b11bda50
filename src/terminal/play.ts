/** The command that plays a game. */
import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { nextMove } from "../core/game.ts";
import type { Move } from "../core/words.ts";
import { isPlayedOut } from "../table/match-terms.ts";
import type { Table } from "../table/table.ts";
import { isAttended, type PlayFlags } from "./flags.ts";
import type { Match } from "./game.ts";
import { saveFileOf, tableFor } from "./match.ts";
import { print, printJson, warn } from "./output.ts";
import { matchOf } from "./read-match.ts";
import type { SaveFile } from "./save-file.ts";
import { holdingSignals } from "./signals.ts";
import { transcript } from "./transcript.ts";

/** Signals are heard only between turns of the event loop. */
const MOVES_PER_TURN = 4096;

export async function play(game: string, flags: PlayFlags): Promise<void> {
  let match = await matchOf(game, flags);
  if (flags.faces || flags.coins) match = (await import("./script.ts")).scripted(match, flags);
  if (match.plain.playAlone && match.plan.setup.players.length === 1)
    return match.plain.playAlone(match, flags);
  if (!isAttended(flags)) return playUnattended({ ...match, games: match.games ?? 1 }, flags);
  const { playAttended } = await import("./attended/play.ts");
  return playAttended(match, flags);
}

/** Plays, saves and only then prints, so that a reader who leaves early costs the save nothing. */
async function playUnattended(match: Match, flags: PlayFlags): Promise<void> {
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
    table.play(nextMove(now) as Move);
    if (table.moves.length % MOVES_PER_TURN === 0) await nextTurnOfLoop();
  }
}
