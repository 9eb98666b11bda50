/** A game as plain text. Unattended play and `replay` both print this, so they agree to the letter. */
import { secureChance } from "../core/chance.ts";
import type { MoveRecord } from "../core/words.ts";
import type { DiceRollerView } from "../games/dice-roller/rules.ts";
import type { UniqueSixView } from "../games/unique-six/rules.ts";
import { outcome, rollsTogether, settledBy, stakes, standing, tell, verdict } from "../table/commentary.ts";
import type { Save } from "../table/save.ts";
import { gameOf } from "../table/table.ts";
import { gameHeading } from "./headings.ts";
import { reportRoll } from "./test-six-numbers.ts";

/** Tells a save that is known to be sound, line by line, so that a long match is never held as text. */
export function* transcript(save: Save): Generator<string> {
  const game = gameOf(save, secureChance());
  let view = game.view();
  if (view.game === "dice-roller") yield standing(view);
  for (const record of save.moves) {
    game.apply(record);
    view = game.view();
    yield* view.game === "dice-roller" ? diceRollerLines(record, view) : uniqueSixLines(record, view);
  }
  if (view.phase === "throwing" || view.phase === "tied") yield "The game is not finished.";
}

function* diceRollerLines(record: MoveRecord, view: DiceRollerView): Generator<string> {
  // Each game's heading gives its bet.
  if (record.type === "bet") return;
  if (record.type === "throw" && view.throws[1].length === 0) {
    yield `\n${gameHeading(view)}`;
  }
  yield record.type === "quit" ? tell(record, view) : `  ${tell(record, view)}`;
  if (view.phase === "tied") yield `  ${stakes(view)}`;

  if (settledBy(record, view))
    yield `${view.phase === "over" ? outcome(view) : stakes(view)} ${standing(view)}`;
  if (view.phase === "over") yield verdict(view);
}

function* uniqueSixLines(record: MoveRecord, view: UniqueSixView): Generator<string> {
  const player = view.players[record.seat];
  const isRace = view.players.length > 1;
  if (record.type === "throw" && player) {
    if (isRace) yield `${tell(record, view)} So far: ${player.faces.join(" ")}`;
    else yield* reportRoll(record.faces, { ...player, done: view.winner !== null });
  }
  if (view.phase !== "over") return;
  if (isRace || record.type === "quit") yield stakes(view);
  if (isRace) yield rollsTogether(view);
}
