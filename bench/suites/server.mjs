/** Online play under load, with every move on disk. The targets are for SQLite. */
export const choices = {
  loads: ["steady", "flat-out", "long-match"],
  servers: ["sqlite", "postgres", "boardgame.io", "relay"],
};

export default async function* server({ loads, servers }) {
  // These need the build, which naming the choices does not.
  const { SUBJECTS } = await import("../server/subjects.mjs");
  const { steady, flatOut, longAndShort } = await import("../server/loads.mjs");
  const stores = servers.filter((name) => ["sqlite", "postgres"].includes(name));

  async function* measured(names, load) {
    for (const name of names) {
      const result = await SUBJECTS[name](load);
      if (result) yield { name, ...result, target: (atMost) => (name === "sqlite" ? { atMost } : {}) };
    }
  }

  if (loads.includes("steady")) {
    for await (const { name, median, p99, mb, target } of measured(stores, steady)) {
      yield { name: `2,000 tables, ${name}, median move`, value: median, unit: "ms" };
      yield { name: `2,000 tables, ${name}, 99% of moves`, value: p99, unit: "ms", ...target(100) };
      yield { name: `2,000 tables, ${name}, peak memory`, value: mb, unit: "MB", ...target(400) };
    }
  }

  if (loads.includes("flat-out")) {
    const results = {};
    for await (const { name, rate, mb } of measured(servers, flatOut)) {
      results[name] = { rate, mb };
      yield { name: `200 tables, ${name}, moves a second`, value: rate, unit: "" };
      yield { name: `200 tables, ${name}, peak memory`, value: mb, unit: "MB" };
    }
    const { sqlite: ours, "boardgame.io": theirs } = results;
    if (ours && theirs) {
      const share = (what, ratio) => ({
        name: `${what}, sqlite against boardgame.io`,
        value: ratio * 100,
        unit: "%",
        atMost: 100,
      });
      yield { ...share("time a move", theirs.rate / ours.rate), aim: 100 / 3 };
      yield share("memory", ours.mb / theirs.mb);
    }
  }

  if (loads.includes("long-match")) {
    for await (const { name, short, long, target } of measured(stores, longAndShort)) {
      yield { name: `a move in a new match, ${name}`, value: short, unit: "µs" };
      yield { name: `a move after 10,000, ${name}`, value: long, unit: "µs" };
      yield { name: `long against short, ${name}`, value: long / short, unit: "×", ...target(1.3) };
    }
  }
}
