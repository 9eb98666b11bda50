/** A game lives in its own folders, so that a new one touches little else. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/run.mjs";
import { GAMES } from "../src/games/index.ts";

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
