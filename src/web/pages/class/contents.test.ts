import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { csvOfResults } from "../../../classroom/results.ts";

const sample = (version) => readFileSync(`samples/board-v${version}.json`, "utf8");
const version1 = (text) => JSON.stringify({ version: 1, text, games: [] });

const boxed = (text) => ({ boxes: { "six-faces": { text, textId: "" } } });
const textOf = ({ boxes }) => boxes["six-faces"].text;

async function open(stored) {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("BroadcastChannel", undefined);
  vi.stubGlobal("localStorage", {
    getItem: (key) => (key === "sixfold.board" ? stored : null),
    setItem: (_, text) => (stored = text),
  });
  const board = await import("../../storage/board.ts");
  const { contentsOf } = await import("./contents.ts");
  const results = () => contentsOf(board.ownBoard.value).results;
  return { ...board, results, told: () => results().map(({ name, outcome }) => `${name} ${outcome}`.trim()) };
}

test("the samples open whole", async () => {
  const first = await open(sample(1));
  expect(first.ownBoard.value).toMatchObject({
    experiment: "six-faces",
    revealed: ["six-faces"],
    boxes: { "six-faces": { text: "" } },
    tables: [
      {
        rows: [
          ["Name", "Rolls"],
          ["Ann", "12"],
          ["Bo", "5"],
        ],
      },
    ],
    games: JSON.parse(sample(1)).games,
  });
  expect(first.told()).toEqual(["Cy 8", "Ann 12"]);
  const second = await open(sample(2));
  expect(second.ownBoard.value).toEqual(JSON.parse(sample(2)));
  expect(second.told()).toEqual(["Cy 8", "Ann 14", "Jo 8", "Jo 10", "Di 1"]);
});

test.each([
  ["12 9\n\nAnn 14 (guessed 10)", "12 9\n\nAnn 14 (guessed 10)", ["12", "9"]],
  ["Name,Rolls\nAnn,14\nBo,9", "", ["Ann 14", "Bo 9"]],
  ["21\nName,Rolls\nAnn,14\nJo 8,10", "21\nJo 8,10", ["Ann 14", "21", "Jo 8", "Jo 10"]],
  ["Age,Rolls\n11,14\n12,9", "", []],
  ["Name,Age,Rolls\nAnn,11,14", "", []],
  ["Age\tRolls\n11\t14", "", []],
  ["Name Age Rolls\nAnn 11 14", "", []],
])("a board of version 1 with %j keeps %j in its box", async (text, typed, right) => {
  const { ownBoard, told } = await open(version1(text));
  expect([textOf(ownBoard.value), told()]).toEqual([typed, right]);
  const kept = [textOf(ownBoard.value), ...ownBoard.value.tables.flatMap(({ rows }) => rows.flat())].join(
    " ",
  );
  expect(kept.match(/\w+/g).sort()).toEqual(text.match(/\w+/g).sort());
});

test("the board's own CSV adds nothing, even after more was typed, and counts once on a fresh board", async () => {
  const { ownBoard, changeBox, results, told } = await open(sample(2));
  const { addPastedTable } = await import("./additions.ts");
  const add = (csv) => addPastedTable(csv).map((tell) => tell());
  const early = csvOfResults(results());
  changeBox({ id: "six-faces" }, { text: `Al 8\n${textOf(ownBoard.value)}` });
  const late = csvOfResults(results().map((result) => ({ ...result, name: "" })));
  expect([add(early), told().length]).toEqual([["5 games were on the board already."], 6]);
  ownBoard.clear();
  expect(add(early)).toEqual(["Added 5 games."]);
  expect(add(early)).toEqual(["5 games were on the board already."]);
  expect(add(late)).toEqual(["Added 1 game.", "5 games were on the board already."]);
});

test("merging loses nothing, and doing it again changes nothing", async () => {
  const { mergeBoards, ownBoard, EMPTY_BOARD } = await open(sample(1));
  const [kept, imported] = [
    { ...ownBoard.value, ...boxed("12\nBo 5") },
    { ...JSON.parse(sample(2)), ...boxed("12\n12\n9") },
  ];
  const merged = mergeBoards(kept, imported);
  expect([textOf(merged), merged.tables.length, merged.games.length]).toEqual(["12\nBo 5\n12\n9", 2, 1]);
  expect(mergeBoards(merged, imported)).toEqual(merged);
  expect(mergeBoards(EMPTY_BOARD, imported)).toEqual(imported);
});

test.each([
  ["Jo 8, 12", "Jo 8", "Jo 8, 12"],
  ["Jo 8", "Jo 8, 12", "Jo 8\nJo: 12"],
])("the box %j and a backup of %j have each result once", async (kept, imported, text) => {
  const { mergeBoards, EMPTY_BOARD } = await open(null);
  expect(
    textOf(mergeBoards({ ...EMPTY_BOARD, ...boxed(kept) }, { ...EMPTY_BOARD, ...boxed(imported) })),
  ).toBe(text);
});

async function openEmpty() {
  const board = await open(null);
  const { addFiles } = await import("./additions.ts");
  const add = async (name, text) =>
    (await addFiles([new File([text], name)])).map((tell) => tell()).join(" ");
  return { ...board, add };
}

test("a sheet that has grown replaces the earlier one, which no backup brings back", async () => {
  const { ownBoard, mergeBoards, told, add } = await openEmpty();
  await add("a.csv", "Ann,14\nBo,9\nTotal,23");
  const backup = ownBoard.value;
  expect(await add("b.csv", "Ann,14\nBo,9\nCy,20\nTotal,43")).toMatch(
    /Added 1 game.*replaces.*row 4.*Total 43/,
  );
  expect(mergeBoards(ownBoard.value, backup)).toEqual(ownBoard.value);
  expect(told()).toEqual(["Ann 14", "Bo 9", "Cy 20"]);
});

test.each([
  ["Ann,14\nBo,9", "Cy,20\nDee,9", 4],
  ["Ann,14\nBo,9", "Ann,15\nBo,9", 4],
  ["7\n8\n9\n12\n30", "7\n8\n9\n12\n31", 10],
])("the sheets %j and %j both count, though their files have one name", async (first, second, count) => {
  const { told, add } = await openEmpty();
  await add("results.csv", first);
  expect(await add("results.csv", second)).not.toContain("replaces");
  expect(told()).toHaveLength(count);
});

test("a corrected sheet replaces the earlier one, and keeps the teacher's ticks", async () => {
  const { ownBoard, mergeBoards, told, add } = await openEmpty();
  const rows = ["Ann,11,14", "Bo,12,9", "Cy,11,20", "Dee,12,7", "Ed,11,8", "Flo,13,30"];
  await add("7b.csv", ["Name,Age,Rolls", ...rows].join("\n"));
  const ticks = { names: [0], results: [2], skipped: [0, 2] };
  ownBoard.change(({ tables }) => ({ tables: [{ ...tables[0], ticks }] }));
  const backup = ownBoard.value;
  const corrected = ["Name,Age,Rolls", ...rows.with(0, "Ann,11,15").reverse()].join("\n");
  expect(await add("7b.csv", corrected)).toMatch(/replaces[^.]*\.$/);
  expect(told()).toEqual(["Flo 30", "Ed 8", "Dee 7", "Cy 20", "Ann 15"]);
  expect(mergeBoards(ownBoard.value, backup)).toEqual(ownBoard.value);
});
