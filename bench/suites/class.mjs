/** One large class finishes at one moment, again and again; then 20 classes of 30 all throw. */
export const choices = { stores: ["sqlite", "postgres"] };

export default async function* classes({ stores }) {
  // These need the build, which naming the choices does not.
  const { SUBJECTS } = await import("../server/subjects.mjs");
  const { finishingAtOnce, school } = await import("../server/pupils.mjs");
  for (const store of stores) {
    const result = await SUBJECTS[store]((_sitDown, address) => finishingAtOnce(address, 200, 50));
    if (!result) continue;
    const { median, p99, opening, mb } = result;
    yield { name: `200 pupils, ${store}, median result`, value: median, unit: "ms" };
    yield { name: `200 pupils, ${store}, 99% of results`, value: p99, unit: "ms", atMost: 250 };
    yield { name: `10,000 results, ${store}, opening the board`, value: opening, unit: "ms" };
    yield { name: `10,000 results, ${store}, peak memory`, value: mb, unit: "MB" };

    const all = await SUBJECTS[store]((_sitDown, address, memory) => school(address, 20, 30, memory));
    const name = `20 classes of 30, ${store}`;
    yield { name: `${name}, median result`, value: all.median, unit: "ms" };
    yield { name: `${name}, 99% of results`, value: all.p99, unit: "ms", atMost: 100 };
    yield { name: `${name}, live memory after three lessons`, value: all.first, unit: "MB" };
    yield {
      name: `${name}, live memory after three more`,
      value: all.second,
      unit: "MB",
      atMost: Math.round(all.first * 1.25),
    };
    yield { name: `${name}, peak memory`, value: all.mb, unit: "MB" };
  }
}
