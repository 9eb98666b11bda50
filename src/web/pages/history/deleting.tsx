/** Deleting one game or all, after a question. */
import { count } from "../../../messages/formats.ts";
import { slotOf } from "../../../table/open.ts";
import { deleteGame, type GameKey, isSameKey, type Writing, write } from "../../storage/database.ts";
import { forgetGames } from "../../storage/memory.ts";
import { ask, askWhich } from "../../ui/dialog.tsx";
import { noteDeleted } from "./deleted.ts";
import { type Entry, type GameEntry, isGame } from "./entry.ts";
import { wholeListing } from "./list.ts";
import { exportAll } from "./transfer.ts";
import { nameIn } from "./wording.ts";

export async function deleteAfterAsking(entry: Entry): Promise<string> {
  const gone = isGame(entry) ? goneForGood(entry) : "This record will be gone for good.";
  const cost = isUnderWay(entry) ? `${gone} It is under way, and deleting ends it.` : gone;
  if (!(await ask("Delete this game?", cost, "Delete", "Keep it"))) return "";
  await erase([entry], (tx) => deleteGame(tx, entry.key), entry.key);
  return "The game is deleted.";
}

/** After an export, the question comes again: only the player can tell that the file has arrived. */
export async function deleteAllAfterAsking(): Promise<string> {
  const { entries } = await wholeListing();
  const gone = `${count(entries.length, "game")} will be gone for good, and the records too.`;
  let exported = "";
  for (;;) {
    const text = (
      <p>
        {gone} {entries.some(isUnderWay) && "Any game under way will end."} <strong>{exported}</strong>
      </p>
    );
    const answer = await askWhich("Delete all games?", text, "Keep them", {
      export: !exported && entries.some(isGame) && "Export first",
      delete: "Delete all",
    });
    if (answer === "") return exported;
    if (answer === "delete") break;
    exported = await exportAll();
  }
  await erase(entries, (tx) =>
    Promise.all([tx.objectStore("games").clear(), tx.objectStore("moves").clear()]),
  );
  return "All games are deleted.";
}

/** With no key, every game goes. */
async function erase(entries: Entry[], job: (tx: Writing) => Promise<unknown>, key?: GameKey): Promise<void> {
  const games = entries.filter(isGame);
  // With storage blocked, a game in memory can still be let go.
  if (games.some(({ isUnsaved }) => isUnsaved)) forgetGames(key);
  await write(job);
  forgetGames(key);
  noteDeleted(games.filter(({ header }) => header.setup.mode === "online").map(({ header }) => header.id));
  // Full storage allows deleting and nothing else. A slot that leads to no game counts as empty anyway.
  await write(async (tx) => {
    for await (const slot of tx.objectStore("slots"))
      if (!key || isSameKey(slot.value, key)) await slot.update(null);
  }).catch(() => {});
}

function isUnderWay(entry: Entry): boolean {
  return isGame(entry) && !!entry.isOnTable && !entry.summary.over;
}

function goneForGood(game: GameEntry): string {
  const slot = slotOf(game.header);
  if (slot === "unique-six") return "This game of Unique Six will be gone for good.";
  const [a, b] = [nameIn(game, 0), nameIn(game, 1)];
  return slot === "dice-roller"
    ? `The match of ${a} and ${b} will be gone for good.`
    : `The race of ${a} and ${b} will be gone for good.`;
}
