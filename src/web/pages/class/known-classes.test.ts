import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

const sample = (name, version = 1) =>
  readFileSync(new URL(`../../../../samples/${name}-v${version}.json`, import.meta.url), "utf8");

async function openWith(stored, setItem = (key, text) => (stored[key] = text)) {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => stored[key] ?? null, setItem });
  return { ...(await import("./known-classes.ts")), ...(await import("../../storage/board.ts")) };
}

test("the sample opens whole", async () => {
  const { classes } = await openWith({ "sixfold.classes": sample("classes", 2) });
  expect(classes.value).toEqual(JSON.parse(sample("classes", 2)));
});

test("the sample of version 1 opens whole, as Six faces, revealed", async () => {
  const { classes } = await openWith({ "sixfold.classes": sample("classes") });
  expect(classes.value).toMatchObject({ ...JSON.parse(sample("classes")), version: 2 });
  expect(Object.values(classes.value.joined)).toMatchObject([
    { lesson: { experiment: "six-faces", isRevealed: true }, unsent: [{ experiment: "six-faces" }] },
  ]);
});

test("a change builds on another tab's", async () => {
  const stored = {};
  const { rememberTaught } = await openWith(stored);
  stored["sixfold.classes"] = sample("classes");
  rememberTaught("new");
  expect(JSON.parse(stored["sixfold.classes"]).taught.map(({ code }) => code)).toEqual([
    "new",
    "k7m0-1xhd-9fwv",
  ]);
});

test("a damaged value is set aside, and a newer one is left alone", async () => {
  const stored = { "sixfold.board": '{"version":1,"te', "sixfold.classes": '{"version":3}' };
  const { classes, ownBoard } = await openWith(stored);
  ownBoard.change(() => ({ revealed: ["ruin"] }));
  classes.change(() => ({ hidesNames: true }));
  expect(stored).toEqual({
    "sixfold.board": expect.stringContaining('"revealed":["ruin"]'),
    "sixfold.board.damaged": '{"version":1,"te',
    "sixfold.classes": '{"version":3}',
  });
  expect([ownBoard.isKept, classes.isKept]).toEqual([true, false]);
});

test("with storage full, changes add up in memory, and are not called kept", async () => {
  const { ownBoard } = await openWith({ "sixfold.board": sample("board") }, () => {
    throw new Error("full");
  });
  for (const more of ["two-dice", "ruin"])
    ownBoard.change(({ revealed }) => ({ revealed: [...revealed, more] }));
  expect([ownBoard.value.revealed.slice(-2), ownBoard.isKept]).toEqual([["two-dice", "ruin"], false]);
});
