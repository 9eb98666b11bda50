/** A game lives in its own folders, so that a new one touches little else. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/run.mjs";
import { nextMove } from "../src/core/game.ts";
import { GAMES } from "../src/games/index.ts";
import { seatCountsOnline } from "../src/referee/invitation.ts";
import { openTable } from "../src/table/open.ts";
import { parseSave } from "../src/table/read-save.ts";
import { replay } from "../src/table/replay.ts";
import { newHeader } from "../src/table/save.ts";
import { writeSave } from "../src/table/write-save.ts";
import { matchOf } from "../src/terminal/read-match.ts";

const SOURCE = join(ROOT, "src");
const IDS = GAMES.map(({ id }) => id);
const TITLES = GAMES.flatMap(({ forms }) => forms.map((form) => form.title()));
/** As an id, a title or part of an identifier, in comments too. */
const NAME = new RegExp([...IDS, ...TITLES].map((name) => name.replace(/\W+/g, "[-_ ]?")).join("|"), "i");

const isShared = (folders) => !folders.some((folder) => folder === "compiled" || IDS.includes(folder));

test("at most ten source files outside the games' own folders name a game", () => {
  const naming = readdirSync(SOURCE, { recursive: true })
    .filter((file) => /(?<!\.test)\.(tsx?|css)$/.test(file) && isShared(file.split(/[\\/]/)))
    .filter((file) => NAME.test(readFileSync(join(SOURCE, file), "utf8")));
  expect(naming).toContain(join("games", "index.ts"));
  expect(naming.length, naming.join("\n")).toBeLessThanOrEqual(10);
});

// A server that finishes for an absent player stores move after move until the end.
test.each(GAMES.flatMap((game) => seatCountsOnline(game).map((seats) => [game.id, seats])))(
  "%s for %i comes to an end by the moves of a stand-in, and its save opens",
  async (id, seats) => {
    const players = Array.from({ length: seats }, (_, seat) => `Seat ${seat}`);
    const table = openTable(newHeader((await matchOf(id, { players, seed: "home" })).plan));
    while (table.view().phase !== "over" && table.moves.length < 5000) {
      table.play(table.definition.standIn?.(table.view()) ?? nextMove(table.position()));
    }
    expect(table.view().phase).toBe("over");
    expect(replay(parseSave(JSON.parse(writeSave(table.save())))).view()).toEqual(table.view());
  },
);
