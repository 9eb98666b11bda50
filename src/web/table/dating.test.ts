import { afterEach, expect, test, vi } from "vitest";
import { openTab, storedGames } from "../../../test/tab-helpers.ts";
import { uniqueSix } from "../../games/unique-six/definition.ts";
import { download } from "../ui/download.ts";

vi.mock("../ui/download.ts", () => ({ download: vi.fn() }));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test("a solo game is dated by its first throw, and its file by the player's own day", async () => {
  const { downloadSave } = await import("../shell/storage-notices.ts");
  const table = new (await openTab()).LocalTable(uniqueSix, "unique-six");
  vi.setSystemTime("2026-01-01T10:00:00Z");
  await table.start({ game: "unique-six", setup: { mode: "shared", players: [{ name: "Ann" }], starts: 0 } });
  const startedAt = "2026-03-01T20:00:00.000Z";
  for (const time of [startedAt, "2026-04-01T10:00:00Z"]) {
    vi.setSystemTime(time);
    await table.play({ type: "throw", seat: 0 });
  }
  expect(await storedGames()).toMatchObject([{ header: { startedAt }, moveCount: 2 }]);

  vi.stubEnv("TZ", "Pacific/Auckland");
  downloadSave(table.save());
  expect(download).toHaveBeenCalledWith(expect.stringContaining("-2026-03-02-"), expect.anything());
});
