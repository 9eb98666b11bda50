/** A game's own command, and a match or race that plays itself. */

import { setImmediate as nextTurnOfLoop } from "node:timers/promises";
import { secureChance } from "../core/chance.ts";
import type { Save } from "../table/save.ts";
import { isPlayedOut } from "../table/simulation.ts";
import type { Table } from "../table/table.ts";
import { isAttended, type PlayFlags } from "./flags.ts";
import type { Match, TerminalGame } from "./game.ts";
import { matchOf, scripted, tableFor, unattended } from "./match.ts";
import { print, printJson, warn } from "./output.ts";
import { holdingSignals, SaveFile } from "./save-file.ts";

/** Play yields to the event loop after this many moves, or Ctrl-C would not be heard. */
const MOVES_PER_TURN = 4096;

export async function play(game: TerminalGame, flags: PlayFlags): Promise<void> {
  let match = matchOf(game, flags);
  if (flags.faces || flags.coins) match = scripted(match, flags);
  if (game.playAlone && match.plan.setup.players.length === 1) return game.playAlone(match, flags);
  if (isAttended(flags)) return (await import("./attended/play.ts")).playAttended(match, flags);
  return playUnattended(unattended(match, flags), flags);
}

/** Plays, saves and only then prints, so that the save is whole even if the output is closed early. */
async function playUnattended(match: Match, flags: PlayFlags): Promise<void> {
  const table = tableFor(match);
  const stop = new AbortController();
  let file: SaveFile | undefined;
  await holdingSignals(stop, async () => {
    file = await SaveFile.claim(flags.save);
    await playOut(table, match, stop.signal);
    await file?.write(table.save());
    if (stop.signal.aborted) warn(file ? `Stopped. The play so far is saved in ${file.name}.` : "Stopped.");
  });
  if (stop.signal.aborted) return;
  await (flags.json ? printJson(table.report()) : print(transcript(table.save(), match.game)));
  file?.announce();
}

async function playOut(table: Table, match: Match, stop: AbortSignal): Promise<void> {
  for (let now = table.position(); !isPlayedOut(now, match) && !stop.aborted; now = table.position()) {
    table.play(match.ownMove(now));
    if (table.moves.length % MOVES_PER_TURN === 0) await nextTurnOfLoop();
  }
}

/** A checked save as plain text, which `replay` prints too. Lines come one by one, as a match may be long. */
export function* transcript(save: Save, { definition, opening, lines }: TerminalGame): Generator<string> {
  const game = definition.create(save.setup, secureChance());
  yield* opening?.(game.view()) ?? [];
  for (const record of save.moves) {
    game.apply(record);
    yield* lines?.(record, game.view()) ?? [definition.narrate(record, game.view())];
  }
  const view = game.view();
  const { bet, isInMidGame } = definition.standing(view);
  // A match for money may rest between its games.
  if (bet ? isInMidGame : view.phase !== "over") yield "The game is not finished.";
}
