/** The web app beside plain CSS cubes and four dice libraries, on a phone's screen and a slow line. */
import { fail } from "../../scripts/run.mjs";
import { built, PAGES } from "../browser/pages.mjs";
import { holdings, idleCpu, loadTime, repeatTime, throws, weight } from "../browser/samples.mjs";
import { launch } from "../browser/visit.mjs";
import { inTurns, median } from "../measure.mjs";

const PARTS = { load, repeat, throw: throwing, idle, long };

export const choices = { parts: Object.keys(PARTS), pages: PAGES.map(({ name }) => name) };

export default async function* browser(chosen) {
  const isChosen = ({ name, parts }) =>
    chosen.pages.includes(name) && parts.some((part) => chosen.parts.includes(part));
  if (!PAGES.some(isChosen)) {
    const offers = PAGES.map(({ name, parts }) => `  ${name}: ${parts.join(", ")}`);
    fail(["None of those pages has such a part. They have:", ...offers].join("\n"));
  }
  const pages = await built(PAGES.filter(isChosen));
  const chromium = await launch();
  try {
    console.log(`  Chromium ${chromium.version()}`);
    for (const part of chosen.parts) {
      yield* PARTS[part](
        chromium,
        pages.filter(({ parts }) => parts.includes(part)),
      );
    }
  } finally {
    await chromium.close();
  }
}

async function* load(chromium, pages) {
  const weights = await inTurns(pages, 1, (page) => weight(chromium, page));
  const times = await inTurns(pages, 11, (page) => loadTime(chromium, page));
  const kB = weights.map(([{ kB }]) => kB);
  const trips = weights.map(([{ trips }]) => trips);
  yield* column("size until Roll works", "kB", pages, kB, () => ({ aim: 75 }));
  yield* column("round trips", "", pages, trips, () => ({ atMost: 2 }));
  yield* column("time until Roll works", "ms", pages, times.map(median), () => ({ aim: 1000 }));
}

async function* repeat(chromium, pages) {
  const times = await inTurns(pages, 7, (page) => repeatTime(chromium, page));
  yield* column("repeat visit", "ms", pages, times.map(median), () => ({ aim: 120 }));
}

async function* throwing(chromium, pages) {
  const visits = await inTurns(pages, 2, (page) => throws(chromium, page));
  const medians = (key) => visits.map((samples) => median(samples.flat().map((sample) => sample[key])));
  yield* column("throw", "ms", pages, medians("ms"), () => ({ atMost: 1000 }));
  yield* column("CPU a throw", "ms", pages, medians("cpu"), (of) => ({
    atMost: of("dice-box-threejs", 1 / 5),
    aim: of("floor", 2),
  }));
}

async function* idle(chromium, pages) {
  const shares = await inTurns(pages, 1, (page) => idleCpu(chromium, page));
  yield* column("idle, share of a core", "%", pages, shares.flat(), () => ({ atMost: 1 }));
}

async function* long(chromium, pages) {
  for (const page of pages) {
    const [early, late] = await holdings(chromium, page, [200, 1000]);
    for (const [key, what, unit] of [
      ["mb", "memory", "MB"],
      ["elements", "elements", ""],
      ["nodes", "nodes, detached ones too,", ""],
    ]) {
      yield { name: `${what} after 200 throws`, value: early[key], unit };
      yield { name: `${what} after 1,000 throws`, value: late[key], unit, atMost: early[key] * 1.1 };
    }
  }
}

/** One figure for each page. Sixfold's targets may come from another page, if that is in the run. */
function* column(what, unit, pages, values, targets) {
  const of = (other, times = 1) => {
    const index = pages.findIndex(({ name }) => name === other);
    return index === -1 ? undefined : values[index] * times;
  };
  for (const [index, { name, isSixfold }] of pages.entries()) {
    yield { name: `${what}: ${name}`, value: values[index], unit, ...(isSixfold && targets(of, name)) };
  }
}
