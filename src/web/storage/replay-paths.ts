import type { GameKey } from "./database.ts";

/** A game's route. An id from a file can be any text, even one that encodeURIComponent refuses. */
export function pathOf([id, copy]: GameKey): string {
  const safe = id.replace(/[^\w-]/g, (unit) => `~${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return copy === 0 ? `history/${safe}` : `history/${safe}/${copy}`;
}

/** The route of a game after `n` moves: in its replay, or as a puzzle to try again. */
export function momentOf([id, copy]: GameKey, n: number, page: "history" | "again"): string {
  return `${pathOf([id, 0]).replace("history", page)}/${copy}/${n}`;
}

/** How many moves a replay opens after. `path` follows "history/" in a route. */
export function movesAt(path: string): number {
  return Math.floor(Number(path.split("/")[2])) || 0;
}

/** The key that follows "history/" in a route. */
export function keyAt(path: string): GameKey {
  const [safe = "", copy] = path.split("/");
  const id = safe.replace(/~([\da-f]{4})/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return [id, Number(copy) || 0];
}
