/** Tabs of one browser, for unit tests: each has its own modules, and they share a database in memory. */
import "fake-indexeddb/auto";
import { afterEach, beforeEach, vi } from "vitest";

// A tab's lazy imports come from the newest tab's modules, and a refusal must be known across them.
vi.mock("../src/core/refusal.ts", (original) => original());

beforeEach(() => {
  newBrowser();
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { storage: { persist: vi.fn(async () => true) } });
  // A tab hears no news, so a test decides when it catches up.
  vi.stubGlobal("BroadcastChannel", undefined);
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Tabs that are opened from now on find an empty database. */
export function newBrowser() {
  vi.stubGlobal("indexedDB", new IDBFactory());
}

export async function openTab() {
  vi.resetModules();
  return {
    ...(await import("../src/web/storage/database.ts")),
    ...(await import("../src/web/storage/slots.ts")),
    ...(await import("../src/web/storage/tabs.ts")),
    ...(await import("../src/web/table/local-table.ts")),
  };
}

/** The rows of all games, as a new tab finds them. */
export async function storedGames() {
  return (await openTab()).read((tx) => tx.objectStore("games").getAll());
}

/** Runs a job while no write succeeds. */
export async function whileFull(job) {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("No room.", "QuotaExceededError");
  });
  await job();
  put.mockRestore();
}
