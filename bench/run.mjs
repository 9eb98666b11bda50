/**
 * `npm run bench` runs every suite, and `npm run bench -- terminal` one.
 * A suite is a file in suites/ whose default export yields figures: { name, value, unit, atMost? }.
 */
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";

const folder = new URL("suites/", import.meta.url);
const known = readdirSync(folder)
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}`,
);
for (const name of asked.length > 0 ? asked : known) {
  const { default: suite } = await import(new URL(`${name}.mjs`, folder));
  console.log(`\n${name}`);
  for await (const figure of suite()) {
    const isMissed = figure.value > figure.atMost;
    if (isMissed) process.exitCode = 1;
    console.log(lineOf(figure, isMissed));
  }
}

function lineOf({ name, value, unit, atMost }, isMissed) {
  const figure = `${value.toFixed(value < 10 ? 1 : 0).padStart(6)} ${unit.padEnd(2)}`;
  const target = atMost === undefined ? "" : `at most ${atMost} ${unit}: ${isMissed ? "MISSED" : "met"}`;
  return `  ${name.padEnd(48)}${figure}   ${target}`.trimEnd();
}
