import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

test("the sample of deleted games opens, and takes more", async () => {
  let stored = readFileSync(new URL("../../../samples/deleted-v1.json", import.meta.url), "utf8");
  vi.stubGlobal("localStorage", { getItem: () => stored, setItem: (_key, text) => (stored = text) });
  vi.stubGlobal("addEventListener", () => {});
  const { isDeleted, noteDeleted } = await import("./deleted-games.ts");
  noteDeleted(["new"]);
  expect(["53df078180eb6776c260e8a4ad65c468", "new", "other"].map(isDeleted)).toEqual([true, true, false]);
});
