import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { flights } from "./flight.ts";
import { roomFor, scatter } from "./scatter.ts";

const random = vi.hoisted(() => {
  let state = 6;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
});
vi.spyOn(Math, "random").mockImplementation(random);
vi.mock("../../platform/motion.ts", () => ({ between: (low, high) => low + random() * (high - low) }));

test("no die passes through another, and each ends at its place", () => {
  const hands = fc.constantFrom({ x: 2, y: -3 }, { x: -4, y: 1 }, { x: 8, y: 0 }, { x: 1, y: 7 });
  const throws = fc.property(fc.integer({ min: 2, max: 5 }), fc.boolean(), hands, (count, isLobbed, hand) => {
    const room = roomFor(count);
    const all = scatter(Array(count).fill(undefined), random).map(({ x, y, yaw }) => ({
      x: x * room.x - hand.x,
      y: y * room.y - hand.y,
      yaw,
    }));
    const paths = flights(all, 1, isLobbed).map(({ path }) => path);
    expect(paths.map((path) => path.at(-1))).toEqual(
      all.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y), size: 1 })),
    );
    for (const frame of paths[0].keys()) {
      const seen = paths.map((path) => path[frame]).filter(({ size }) => size > 0);
      for (const [index, a] of seen.entries())
        for (const b of seen.slice(index + 1))
          expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan((a.size + b.size) / 2);
    }
  });
  fc.assert(throws, { seed: 6, numRuns: 300 });
});
