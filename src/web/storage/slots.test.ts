import { describe, expect, test, vi } from "vitest";
import { openTab, storedGames, whileFull } from "../../../test/tab-helpers.ts";
import { newHeader } from "../../table/save.ts";

const SLOT = "unique-six";
const solo = () =>
  newHeader({ game: SLOT, setup: { mode: "shared", players: [{ name: "Ann" }], starts: 0 } });
const throwIn = (tab, n, face) => tab.appendMove(SLOT, { n, type: "throw", seat: 0, faces: [face] });
const facesIn = async (tab) => (await tab.currentGame(SLOT))?.moves.map(({ faces }) => faces[0]);
const lengths = async () => (await storedGames()).map(({ moveCount }) => moveCount).sort();

async function play(tab, ...faces) {
  await tab.beginGame(SLOT, solo());
  for (const [n, face] of faces.entries()) await throwIn(tab, n, face);
  return tab;
}

async function twoTabs() {
  const tabs = [await play(await openTab(), 1), await openTab()];
  await tabs[1].currentGame(SLOT);
  return tabs;
}

describe("two tabs", () => {
  test("that move at once make one move", async () => {
    const [a, b] = await twoTabs();
    expect(await Promise.all([throwIn(a, 1, 2), throwIn(b, 1, 3)])).toEqual([true, false]);
    expect(await facesIn(b)).toEqual([1, 2]);
  });

  test("that begin at once open one game", async () => {
    const [a, b] = await twoTabs();
    const first = solo();
    expect(await Promise.all([a.beginGame(SLOT, first), b.beginGame(SLOT, solo())])).toEqual([true, false]);
    expect((await b.currentGame(SLOT)).header).toEqual(first);
    expect(await lengths()).toEqual([0, 1]);
  });

  test("make no move in a game that the other has left", async () => {
    const [a, b] = await twoTabs();
    await a.beginGame(SLOT, null);
    expect(await throwIn(b, 1, 2)).toBe(false);
    expect(await b.currentGame(SLOT)).toBeNull();
  });

  test("keep both versions when one could not save", async () => {
    const [a, b] = await twoTabs();
    await whileFull(() => throwIn(a, 1, 2));
    await throwIn(b, 1, 5);
    await throwIn(a, 2, 3);
    expect(await lengths()).toEqual([2, 3]);
    expect(await facesIn(b)).toEqual([1, 2, 3]);
  });
});

describe("storage that fails", () => {
  test("is reported, and later gets every game that it missed", async () => {
    const tab = await play(await openTab(), 1);
    await whileFull(async () => {
      await throwIn(tab, 1, 2);
      await play(tab, 4, 5, 6);
    });
    expect(tab.savingTrouble.value).toBe("full");
    expect(tab.gamesAtRisk().map(({ moves }) => moves.length)).toEqual([2, 3]);

    await tab.beginGame(SLOT, solo());
    expect([tab.savingTrouble.value, tab.gamesAtRisk()]).toEqual([null, []]);
    expect(await lengths()).toEqual([0, 2, 3]);
  });

  test("is left alone if it is from a newer Sixfold", async () => {
    indexedDB.open("sixfold", 2);
    const tab = await play(await openTab(), 1, 2);
    expect([tab.savingTrouble.value, await facesIn(tab)]).toEqual(["newer", [1, 2]]);
    expect(await indexedDB.databases()).toEqual([{ name: "sixfold", version: 2 }]);
  });

  test("by closing the connection without a word loses no move", async () => {
    const tab = await play(await openTab(), 1);
    await tab.connection.use(async (database) => database.close());
    await throwIn(tab, 1, 2);
    expect(tab.savingTrouble.value).toBeNull();
    expect(await facesIn(await openTab())).toEqual([1, 2]);
  });
});

describe("storage that is slow", () => {
  /** A new tab, whose database with a game in it opens after so many seconds. */
  async function slowTab(seconds) {
    await play(await openTab(), 1, 2);
    const tab = await openTab();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const open = indexedDB.open.bind(indexedDB);
    vi.spyOn(indexedDB, "open").mockImplementationOnce((...args) => {
      const request = open(...args);
      const late = new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      const listen = request.addEventListener.bind(request);
      request.addEventListener = (type, listener) =>
        listen(type, type === "success" ? (event) => late.then(() => listener(event)) : listener);
      return request;
    });
    return tab;
  }

  async function after(seconds, answer) {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return answer;
  }

  const lateAnswer = (tab) => after(60, new Promise((resolve) => tab.storageChanged.watch(resolve)));

  test("is waited for", async () => {
    expect(await after(5, facesIn(await slowTab(5)))).toEqual([1, 2]);
  });

  test("brings its game back to a table at which nobody has moved", async () => {
    const tab = await slowTab(60);
    expect(await after(10, facesIn(tab))).toBeUndefined();
    await play(tab);
    expect(tab.savingTrouble.value).toBe("silent");
    await lateAnswer(tab);
    expect([await facesIn(tab), tab.savingTrouble.value]).toEqual([[1, 2], null]);
  });

  test("keeps its game and the one that was played meanwhile", async () => {
    const tab = await slowTab(60);
    await after(10, facesIn(tab));
    await play(tab, 4, 5);
    await lateAnswer(tab);
    await throwIn(tab, 2, 6);
    expect(await facesIn(tab)).toEqual([4, 5, 6]);
    expect(await lengths()).toEqual([2, 3]);
  });
});

test("the browser is asked to keep the games once, when there is a move to lose", async () => {
  const tab = await play(await openTab());
  expect(navigator.storage.persist).not.toHaveBeenCalled();
  await play(tab, 1, 2);
  expect(navigator.storage.persist).toHaveBeenCalledOnce();
});
