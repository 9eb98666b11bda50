import { expect, test, vi } from "vitest";

const refuse = () => {
  throw new Error("No room, or blocked.");
};
const storage = (items = {}) => ({
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => (items[key] = text),
});
const FULL = { getItem: () => null, setItem: refuse };
const BLOCKED = { getItem: refuse, setItem: refuse };

test.each([
  ["works", storage(), storage(), true],
  ["is full", FULL, storage(), false],
  ["is blocked", BLOCKED, BLOCKED, false],
])("the key outlasts a reload where storage %s", async (_, local, session, outlastsTab) => {
  const history = { state: null, replaceState: (state) => (history.state = state) };
  vi.stubGlobal("localStorage", local);
  vi.stubGlobal("sessionStorage", session);
  vi.stubGlobal("history", history);
  vi.stubGlobal("addEventListener", () => {});
  const load = () => vi.resetModules() && import("./seats.ts");
  const key = (await load()).seatKey();
  const reloaded = await load();
  expect([reloaded.seatKey(), reloaded.isSeatKept()]).toEqual([key, outlastsTab]);
});
