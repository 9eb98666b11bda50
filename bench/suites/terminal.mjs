/** The command as a whole process: its start, a long match with its save, and the replay of that save. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { measure } from "../measure.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const MATCH = "dice-roller --auto --dice 2 --rolls 3 --money 1000000 --bet 1".split(" ");

export default async function* terminal() {
  const empty = ["--eval", ""];
  const [node, solo] = await measure([empty, [CLI, "unique-six"]], 21);
  yield { name: "an empty Node process", value: node.ms, unit: "ms" };
  yield { name: "unique-six", value: solo.ms, unit: "ms" };
  yield { name: "unique-six, against an empty process", value: solo.ms / node.ms, unit: "×", atMost: 3 };

  const folder = mkdtempSync(join(tmpdir(), "sixfold-bench-"));
  const file = (games) => join(folder, `${games}.json`);
  try {
    yield* growth("match and save", (games) => [
      CLI,
      ...MATCH,
      "--games",
      String(games),
      "--save",
      file(games),
    ]);
    yield* growth("replay", (games) => [CLI, "replay", file(games)]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function* growth(what, command) {
  const [short, long] = await measure([command(1000), command(10_000)], 5);
  yield { name: `${what}, 1,000 games`, value: short.ms, unit: "ms" };
  yield { name: `${what}, 10,000 games`, value: long.ms, unit: "ms", atMost: 2000 };
  yield { name: `${what}, 10,000 games, peak memory`, value: long.mb, unit: "MB", atMost: 200 };
  yield { name: `${what}, 10,000 against 1,000 games`, value: long.ms / short.ms, unit: "×", atMost: 10 };
}
