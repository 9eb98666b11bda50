import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { winsBeside } from "../src/web/games/unique-six/race/score.ts";

const sampleOf = (name) => readFileSync(new URL(`../samples/${name}.json`, import.meta.url), "utf8");

test.each(["preferences-v1-party", "preferences-v2"])(
  "%s opens whole, and outlasts a change",
  async (name) => {
    let stored = sampleOf(name);
    vi.resetModules();
    vi.stubGlobal("addEventListener", () => {});
    vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_key, text) => (stored = text) });
    const { computerLevel, prefer, preferences } = await import("../src/web/platform/preferences.ts");

    const { seats, score } = preferences.value;
    const next = {
      id: "next",
      startedAt: score.at,
      setup: { players: seats.slice(0, 3).map(({ person }) => person) },
    };
    expect([computerLevel(), winsBeside(score, next)]).toEqual(["perfect", [0, 1, 1]]);
    prefer({ muted: true, drafts: {} });
    expect(JSON.parse(stored)).toEqual({
      ...JSON.parse(sampleOf("preferences-v2")),
      muted: true,
      drafts: {},
    });
  },
);

test("a field that is null gets its default, also where that is an object", async () => {
  const { withDefaults } = await import("../src/web/platform/preferences.ts");
  expect(withDefaults({ winners: null }, { winners: {} })).toEqual({ winners: {} });
});
