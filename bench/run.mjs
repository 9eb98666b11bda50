/**
 * `npm run bench` runs every suite, `npm run bench -- browser` one, and
 * `npm run bench -- browser throw floor` a part of one.
 * A suite is a file in suites/ whose default export yields figures: { name, value, unit, atMost?, aim? }.
 * It may export `choices`, lists of words by kind, and is then given those that were chosen.
 */
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";

const DECIMALS = { kB: 1, MB: 1, "%": 1, "×": 1 };

const folder = new URL("suites/", import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"));
const asked = process.argv.slice(2);

const suites = await Promise.all(
  askedOrAll(known).map(async (name) => ({
    name,
    choices: {},
    ...(await import(new URL(`${name}.mjs`, folder))),
  })),
);

const lists = [["suites", known], ...suites.flatMap(({ choices }) => Object.entries(choices))];
const unknown = asked.find((word) => !lists.some(([, words]) => words.includes(word)));
if (unknown !== undefined) {
  console.error(`There is no "${unknown}" to measure.`);
  for (const [kind, words] of lists) console.error(`The ${kind} are: ${words.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}`,
);
for (const { name, choices, default: suite } of suites) {
  const chosen = Object.entries(choices).map(([kind, words]) => [kind, askedOrAll(words)]);
  console.log(`\n${name}`);
  for await (const figure of suite(Object.fromEntries(chosen))) {
    // An aim is a hope, so only a limit fails the run.
    if (figure.value > figure.atMost) process.exitCode = 1;
    console.log(lineOf(figure));
  }
}

function askedOrAll(words) {
  const chosen = words.filter((word) => asked.includes(word));
  return chosen.length > 0 ? chosen : words;
}

function lineOf({ name, value, unit, atMost, aim }) {
  const rounded = (number) => number.toFixed(DECIMALS[unit] ?? 0);
  const verdict = (words, limit, miss) =>
    limit === undefined
      ? []
      : `${words} ${`${rounded(limit)} ${unit}`.trim()}: ${value > limit ? miss : "met"}`;
  const targets = [verdict("at most", atMost, "MISSED"), verdict("aim", aim, "not reached")].flat();
  return `  ${name.padEnd(48)}${rounded(value).padStart(6)} ${unit.padEnd(2)}   ${targets.join("; ")}`.trimEnd();
}
