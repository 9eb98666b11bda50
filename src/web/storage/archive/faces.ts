import { FACES, sum } from "../../../core/types.ts";
import { isGame, throwingSeats } from "./entry.ts";
import { allEntries } from "./list.ts";

/** How often people at this device have really thrown each face, 1 to 6. */
export async function thrownFaces(): Promise<number[]> {
  const byId = new Map<string, number[][]>();
  for (const game of (await allEntries()).filter(isGame)) {
    const counts = throwingSeats(game).map((seat) => game.summary.faces[seat] ?? []);
    // Copies of a game share their first throws, so only one of them counts.
    if (counts.length > 0 && !byId.has(game.header.id)) byId.set(game.header.id, counts);
  }
  const all = [...byId.values()].flat();
  return FACES.map((face) => sum(all.map((counts) => counts[face - 1] ?? 0)));
}
