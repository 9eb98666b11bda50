import fc from "fast-check";
import { expect, test } from "vitest";
import { ownSeats } from "./entries.ts";
import { keyAt, pathOf } from "./replay-paths.ts";

const two = [{}, {}];

test.each([
  ["a shared device", { mode: "shared", players: two }, {}, [0, 1]],
  ["a race of three", { mode: "shared", players: [...two, {}] }, {}, [0, 1, 2]],
  ["a solo game", { mode: "shared", players: [{}] }, {}, [0]],
  ["the computer", { mode: "computer", players: two }, {}, [0]],
  ["a computer between two people", { mode: "shared", players: [{}, { computer: "easy" }, {}] }, {}, [0, 2]],
  ["a computer in the first seat", { mode: "computer", players: [{ computer: "easy" }, {}] }, {}, [1]],
  ["an online guest", { mode: "online", players: two }, { seat: 1 }, [1]],
  ["a seed", { mode: "shared", players: two, seed: "" }, {}, []],
  ["an import", { mode: "shared", players: two }, { imported: true }, []],
])("own seats with %s", (_, setup, marks, seats) => {
  expect(ownSeats({ header: { setup }, ...marks })).toEqual(seats);
});

test("any id has a route that leads back to it", () => {
  const unit = fc.oneof(
    fc.constantFrom(..."/?#%~0af", "\ud83d"),
    fc.string({ unit: "binary", maxLength: 1 }),
  );
  const property = fc.property(fc.string({ unit }), fc.nat(), (id, copy) => {
    const path = pathOf([id, copy]);
    expect(path).toMatch(/^history\/[\w~/-]*$/);
    expect(keyAt(path.slice("history/".length))).toEqual([id, copy]);
  });
  fc.assert(property, { seed: 6 });
});
