import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { winsBeside } from "../src/web/games/unique-six/race/score.ts";

test("the sample with house rules and a running score opens, and outlasts a change", async () => {
  let stored = readFileSync(new URL("../samples/preferences-v1-party.json", import.meta.url), "utf8");
  const sample = JSON.parse(stored);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_key, text) => (stored = text) });
  const { computerLevel, prefer, preferences } = await import("../src/web/platform/preferences.ts");

  const { names, score } = preferences.value;
  const next = { id: "next", startedAt: score.at, setup: { players: names.map((name) => ({ name })) } };
  expect([computerLevel(), winsBeside(score, next)]).toEqual(["perfect", [0, 1, 1]]);
  const { membersOf } = await import("../src/web/games/unique-six/race/party.ts");
  expect(membersOf(preferences.value)[2]).toMatchObject({ name: "مريم", nickname: "Hal", spare: "cat" });
  prefer({ muted: true });
  expect(JSON.parse(stored)).toMatchObject({ ...sample, muted: true });
});

test("a field that is null gets its default, also where that is an object", async () => {
  const { withDefaults } = await import("../src/web/platform/preferences.ts");
  expect(withDefaults({ winners: null }, { winners: {} })).toEqual({ winners: {} });
});
