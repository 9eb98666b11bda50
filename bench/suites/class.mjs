/** A whole class finishes at one moment, again and again, until the board holds 10,000 results. */
export const choices = { stores: ["sqlite", "postgres"] };

export default async function* classes({ stores }) {
  // These need the build, which naming the choices does not.
  const { SUBJECTS } = await import("../server/subjects.mjs");
  const { finishingAtOnce } = await import("../server/pupils.mjs");
  for (const store of stores) {
    const result = await SUBJECTS[store]((_sitDown, address) => finishingAtOnce(address, 200, 50));
    if (!result) continue;
    const { median, p99, opening, mb } = result;
    yield { name: `200 pupils, ${store}, median result`, value: median, unit: "ms" };
    yield { name: `200 pupils, ${store}, 99% of results`, value: p99, unit: "ms", atMost: 250 };
    yield { name: `10,000 results, ${store}, opening the board`, value: opening, unit: "ms" };
    yield { name: `10,000 results, ${store}, peak memory`, value: mb, unit: "MB" };
  }
}
