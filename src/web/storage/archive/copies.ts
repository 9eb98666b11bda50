import { recast } from "../../../table/save.ts";
import type { Table } from "../../../table/table.ts";

/** The copies of one game, as a tree of their moves: placing another takes no longer for there being many. */
export class Copies<Copy> {
  /** Numbers each place in the tree, by the place before it and the step from there. */
  readonly #places = new Map<string, number>();
  readonly #ends = new Map<number, Copy>();

  /**
   * Enters a game's moves. `isKnown` says that some copy had them all, and `start` is the longest copy
   * that they go on from or equal. `settle` makes a copy the one that ends where they do.
   */
  enter(table: Table): { isKnown: boolean; start: Copy | undefined; settle(copy: Copy): void } {
    const before = this.#places.size;
    let [place, startPlace] = [-1, -1];
    for (const step of [termsOf(table), ...table.moves]) {
      const path = `${place} ${JSON.stringify(step)}`;
      place = this.#places.get(path) ?? this.#places.size;
      this.#places.set(path, place);
      if (this.#ends.has(place)) startPlace = place;
    }
    const isKnown = this.#places.size === before;
    return {
      isKnown,
      start: isKnown ? this.#ends.get(place) : this.#ends.get(startPlace),
      settle: (copy) => {
        if (!isKnown) this.#ends.delete(startPlace);
        this.#ends.set(place, copy);
      },
    };
  }
}

/** The cast and the mark of a hint may change in mid-game, and other programs may spell the time of the start differently. */
function termsOf({ header }: Table): object {
  const nobodies = header.setup.players.map(() => ({ name: "" }));
  return { ...recast(header, nobodies).setup, hinted: undefined };
}
