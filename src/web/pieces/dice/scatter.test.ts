import fc from "fast-check";
import { expect, test } from "vitest";
import { type Pose, roomFor, scatter } from "./scatter.ts";

const RUNS = { seed: 6, numRuns: 300 };
const TILT = (18 * Math.PI) / 180;
/** From a cube's middle to the corner of its shoulder, along each edge, in die widths. */
const HALF = 0.475;

const dice = fc.integer({ min: 1, max: 5 });
const randoms = fc.integer({ min: 1, max: 2 ** 31 - 2 }).map((seed) => () => {
  seed = (seed * 48271) % (2 ** 31 - 1);
  return seed / 2 ** 31;
});
const thrown = (count: number, random: () => number) => scatter(Array(count).fill(undefined), random);
const pairsOf = <T>(all: T[]) => all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b] as const));

/** The least and the most that a cube reaches in a direction on the screen. */
function reach({ x, y, yaw }: Pose, room: { x: number; y: number }, angle: number) {
  const [right, down, turn] = [Math.cos(angle), Math.sin(angle), (yaw * Math.PI) / 180];
  const edges = [
    right * Math.cos(turn) + down * Math.sin(turn) * Math.cos(TILT),
    -right * Math.sin(turn) + down * Math.cos(turn) * Math.cos(TILT),
    down * Math.sin(TILT),
  ];
  const middle = x * room.x * right + y * room.y * down;
  const half = HALF * edges.reduce((sum, edge) => sum + Math.abs(edge), 0);
  return { least: middle - half, most: middle + half };
}

function expectScattered(poses: Pose[], stretch = { x: 1, y: 1 }) {
  const least = roomFor(poses.length);
  const room = { x: least.x * stretch.x, y: least.y * stretch.y };
  const angles = Array.from({ length: 72 }, (_, step) => (step * Math.PI) / 36);
  for (const { x, y, yaw } of poses) {
    expect(Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5))).toBeLessThanOrEqual(0.5);
    expect(Math.abs(yaw)).toBeLessThan(45);
  }
  for (const [a, b] of pairsOf(poses)) {
    expect(angles.some((angle) => reach(a, room, angle).most < reach(b, room, angle).least)).toBe(true);
    expect(Math.abs(a.y - b.y)).toBeGreaterThan(0.1);
  }
}

test("dice lie inside the hand, apart and in no row, however it is stretched", () => {
  const stretch = fc.oneof(fc.constant(1), fc.double({ min: 1, max: 4, noNaN: true }));
  const property = fc.property(dice, randoms, fc.record({ x: stretch, y: stretch }), (count, random, by) => {
    const poses = thrown(count, random);
    expect(poses).toHaveLength(count);
    expectScattered(poses, by);
    expect(poses).toEqual([...poses].sort((a, b) => a.x - b.x));
  });
  fc.assert(property, RUNS);
});

test("dice that are thrown again miss those that lie still", () => {
  const property = fc.property(dice, randoms, fc.subarray([0, 1, 2, 3, 4]), (count, random, again) => {
    const before = thrown(count, random);
    const after = scatter(
      before.map((pose, index) => (again.includes(index) ? undefined : pose)),
      random,
    );
    expectScattered(after);
    expect(after.map((pose, index) => pose === before[index])).toEqual(
      before.map((_, index) => !again.includes(index)),
    );
  });
  fc.assert(property, RUNS);
});
