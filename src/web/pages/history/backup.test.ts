import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { played } from "../../../../test/save-helpers.ts";
import { newBrowser, openTab, storedGames } from "../../../../test/tab-helpers.ts";
import { withHint } from "../../../table/save.ts";
import { writeHistory, writeSave } from "../../../table/write-save.ts";

const downloads = vi.hoisted(() => []);
vi.mock("../../ui/download.ts", () => ({ download: (_name, pieces) => downloads.push(new Blob(pieces)) }));

const sample = (name) => readFileSync(new URL(`../../../../samples/${name}`, import.meta.url), "utf8");

async function openHistory() {
  vi.stubGlobal("addEventListener", () => {});
  const tab = await openTab();
  const { contentsOf } = await import("../../storage/import.ts");
  const { mergeGames } = await import("../../storage/merge.ts");
  const { wholeListing } = await import("../../storage/listing.ts");
  const { exportAll } = await import("./backup.ts");
  const bytesOf = (file) => Buffer.from(typeof file === "string" ? file : writeSave(file));
  return {
    ...tab,
    take: (...files) =>
      tab.write((tx) =>
        mergeGames(
          tx,
          files.map(bytesOf).flatMap((bytes) => contentsOf(bytes).arrivals),
        ),
      ),
    list: async () => (await wholeListing()).entries,
    backup: () => exportAll().then(() => downloads.pop().text()),
  };
}

async function seat(tab, { moves, ...header }) {
  await tab.beginGame("dice-roller", header);
  for (const move of moves) await tab.appendMove("dice-roller", move);
}

test("a longer copy replaces the shorter, and one that diverges is kept beside it", async () => {
  const { take } = await openHistory();
  expect(await take(played("a", 4), played("a", 4))).toEqual(["new", "known"]);
  expect(await take(played("a", 9))).toEqual(["longer"]);
  expect(await take({ ...played("a", 6), startedAt: "2026-01-02T03:04:05+00:00" })).toEqual(["known"]);
  expect(await take(played("b", 5))).toEqual(["beside"]);
  expect(await take(played("b", 7), played("b", 5))).toEqual(["longer", "known"]);
  expect(await take(writeSave(played("a", 12)).replace("Ann", "Cy"))).toEqual(["beside"]);
  expect((await storedGames()).map(({ moveCount }) => moveCount)).toEqual([9, 7, 12]);
});

test("the mark of a hint survives a backup, and no copy without it takes it away", async () => {
  const tab = await openHistory();
  const marks = async () => (await storedGames()).map(({ header }) => header.setup.hinted);
  await seat(tab, played("a", 3));
  expect(await tab.take(withHint(played("a", 3)))).toEqual(["known"]);
  expect(await tab.take(played("a", 5))).toEqual(["longer"]);
  const backup = await tab.backup();
  newBrowser();
  await (await openHistory()).take(backup);
  expect(await marks()).toEqual([true]);
});

test("the sample with a hint opens whole, and keeps its mark", async () => {
  const tab = await openHistory();
  const file = sample("save-v1-hinted.json");
  expect(await tab.take(file)).toEqual(["new"]);
  const [{ header, moveCount }] = await storedGames();
  expect(header.setup).toEqual({ ...JSON.parse(file).setup, hinted: true });
  expect(moveCount).toBe(JSON.parse(file).moves.length);
  expect(await tab.list()).toMatchObject([{ summary: expect.anything() }]);
});

test("a longer copy brings the game under way up to date, at its table", async () => {
  const tab = await openHistory();
  await seat(tab, played("a", 3));
  expect(await tab.take(played("a", 5))).toEqual(["longer"]);
  expect((await tab.currentGame("dice-roller")).moves).toEqual(played("a", 5).moves);
  expect(await tab.list()).toMatchObject([{ isOnTable: true, imported: undefined }]);
});

test("a backup restores the same History", async () => {
  const old = await openHistory();
  await old.take({ ...played("a"), id: "imported" });
  await seat(old, { ...played("b"), id: "over" });
  await seat(old, played("c", 3));
  const [list, backup] = [await old.list(), await old.backup()];

  newBrowser();
  const fresh = await openHistory();
  await fresh.take(backup);
  expect(await fresh.list()).toEqual(list);
  expect((await fresh.currentGame("dice-roller")).moves).toHaveLength(3);
});

test("a backup does not take the table from another game under way", async () => {
  const tab = await openHistory();
  await seat(tab, played("a", 3));
  await tab.take(writeHistory([{ ...played("b", 5), id: "other" }]));
  expect((await tab.currentGame("dice-roller")).header.id).toBe("game");
});

test("the first export's sample keeps its order, and gets back its tables", async () => {
  const tab = await openHistory();
  await tab.take(sample("history-v1.json"));
  const { saves, notes } = JSON.parse(await tab.backup());
  expect(saves).toEqual(JSON.parse(sample("history-v1.json")).saves);
  expect(notes.filter(({ isOnTable }) => isOnTable)).toHaveLength(2);
});

test("the second export's sample comes out as it went in", async () => {
  const tab = await openHistory();
  await tab.take(sample("history-v2.json"));
  expect(await tab.backup()).toBe(sample("history-v2.json").replace('"version":2', '"version":3'));
});

test("saves that share an id do not read each other back", async () => {
  const { take } = await openHistory();
  const reads = vi.spyOn(IDBObjectStore.prototype, "getAll");
  const fates = await take(...Array.from({ length: 150 }, (_, n) => played(`luck ${n}`, 8)));
  expect(fates.filter((fate) => fate === "beside")).toHaveLength(149);
  expect(reads).toHaveBeenCalledOnce();
});
