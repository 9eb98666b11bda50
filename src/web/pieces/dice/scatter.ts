/** Where thrown dice come to rest. Nothing here knows the size of the screen, so a resize changes nothing. */

export interface Point {
  x: number;
  y: number;
}

/** Where a die rests, from 0 to 1 across and down its hand, and how far it is turned, in degrees. */
export interface Pose extends Point {
  yaw: number;
}

/** The oval that holds a die however it is turned, in die widths. */
const OVAL: Point = { x: 1.45, y: 1.65 };

/** For one die to five, the least room for their middles, in ovals. Any spare room spreads them out. */
const ROOMS = [
  [0.1, 0.05],
  [1.1, 0.4],
  [1.65, 0.95],
  [1.9, 1.2],
  [2.2, 1.3],
] as const;

/** Dice that differ by less than this part of the room's height would look like a row. */
const LEVEL = 0.12;
const TRIES = 40;

/** The least way from the first possible middle of a die to the last, in die widths. */
export function roomFor(dice: number): Point {
  const [x, y] = ROOMS[dice - 1] ?? ROOMS[4];
  return { x: x * OVAL.x, y: y * OVAL.y };
}

/** Finds a pose for each gap in `lying`, clear of all the others. New poses go from left to right. */
export function scatter(lying: readonly (Pose | undefined)[], random = Math.random): Pose[] {
  const [across, down] = ROOMS[lying.length - 1] ?? ROOMS[4];
  const still = lying.filter((pose) => pose !== undefined);
  // Dice tend to run to the rim.
  const anywhere = (): number => (1 + Math.cos(random() * Math.PI)) / 2;

  // If the first dice leave the last no room, start again with slightly less spacing, so that the loop ends.
  for (let ease = 1; ; ease -= 1e-5) {
    const poses = [...still];
    for (let tries = 0; tries < TRIES && poses.length < lying.length; tries++) {
      const pose = { x: anywhere(), y: anywhere(), yaw: random() * 84 - 42 };
      const isClear = ({ x, y }: Pose): boolean =>
        Math.abs(y - pose.y) > LEVEL * ease &&
        ((x - pose.x) * across) ** 2 + ((y - pose.y) * down) ** 2 > ease;
      if (poses.every(isClear)) poses.push(pose);
    }
    if (poses.length < lying.length) continue;
    const fresh = poses.slice(still.length).sort((a, b) => a.x - b.x);
    return lying.map((pose) => pose ?? (fresh.shift() as Pose));
  }
}
