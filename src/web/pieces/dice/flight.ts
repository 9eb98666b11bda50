/** The paths of thrown dice. It only decorates: every path ends with the cube's top side up. */
import { between } from "../../platform/motion.ts";
import type { Point } from "./scatter.ts";

/** How far through its flight a die strikes the tray, and how high it has hopped before, in die widths. */
export const BOUNCES = [
  { at: 0.36, height: 1.15 },
  { at: 0.63, height: 0.5 },
  { at: 0.8, height: 0.16 },
] as const;

const FRAMES = 30;
/** Each die leaves the hand, and comes to rest, this part of the throw after the one before. */
const STAGGER = 0.05;
/** How near the middles of two dice come in the air, in die widths. */
const CLEARANCE = 1.25;
/** As --tilt in dice.css. A variable in keyframes would be worked out again for every one. */
const TILT = "rotateX(18deg)";

export interface Flight {
  body: Keyframe[];
  cube: Keyframe[];
  shadow: Keyframe[];
  /** Where the die is seen in each frame, and how large. */
  path: Spot[];
  /** When it leaves the hand and for how long it moves, as parts of the throw. */
  start: number;
  length: number;
}

interface Spot extends Point {
  size: number;
}

/** A die at its place of rest, which is in die widths from the thrower's hand. */
interface Resting extends Point {
  yaw: number;
}

/** A flight for each of `dice`, clear of each other. `hop` scales the bounces. Past dice that lie still, they are lobbed. */
export function flights(dice: readonly Resting[], hop: number, isLobbed: boolean): Flight[] {
  // The die with the longest way leaves first, so that none has to cross one that has landed.
  const order = dice.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));
  const length = 1 - STAGGER * (dice.length - 1);
  const all = dice.map((die) => flight(die, STAGGER * order.indexOf(die), length, hop, isLobbed));

  const pushes = dice.map(() => ({ x: 0, y: 0 }));
  for (let frame = 0; frame <= FRAMES; frame++) {
    const spots = all.map(({ path }) => path[frame] as Spot);
    const free = spots.map((spot) => ({ ...spot }));
    // A push dies away over a few frames, and is gone by the last.
    const lasting = Math.min(0.7, (FRAMES - frame) / 8);
    for (const [index, spot] of spots.entries()) {
      spot.x += (pushes[index] as Point).x * lasting;
      spot.y += (pushes[index] as Point).y * lasting;
    }
    if (frame < FRAMES) pushApart(spots);
    for (const [index, { body, shadow }] of all.entries()) {
      const [spot, before] = [spots[index], free[index]] as [Spot, Spot];
      const push = { x: spot.x - before.x, y: spot.y - before.y };
      pushes[index] = push;
      for (const keyframe of [body[frame], shadow[frame]] as Keyframe[])
        keyframe.transform = `translate(${push.x}em,${push.y}em) ${keyframe.transform}`;
    }
  }
  return all;
}

/** Moves dice that would touch out of each other's way. One push can cause the next, so it goes round a few times. */
function pushApart(spots: Spot[]): void {
  for (let round = 0; round < 12; round++) {
    for (const spot of spots) {
      for (const other of spots) {
        const [x, y] = [spot.x - other.x, spot.y - other.y];
        const [gap, needed] = [Math.hypot(x, y), (CLEARANCE * (spot.size + other.size)) / 2];
        if (gap === 0 || gap >= needed || spot.size * other.size === 0) continue;
        const share = (needed / gap - 1) / 2;
        Object.assign(spot, { x: spot.x + x * share, y: spot.y + y * share });
        Object.assign(other, { x: other.x - x * share, y: other.y - y * share });
      }
    }
  }
}

/** A die that is lobbed comes down on its own place, and does not roll to it. */
function flight(rest: Resting, start: number, length: number, hop: number, isLobbed: boolean): Flight {
  const { yaw } = rest;
  const from = { x: -rest.x, y: -rest.y };
  const heading = (Math.atan2(-from.y, -from.x) * 180) / Math.PI;
  const roll = between(620, 900);
  const pitch = between(150, 330) * randomSign();
  const spin = between(50, 150) * randomSign();
  // Each die runs a little past its place and comes back, on a curve of its own.
  const distance = Math.hypot(from.x, from.y) || 1;
  const reach = 1 / Math.max(5, distance);
  const [along, across] = [between(0.8, 1.8) * reach, between(-1.2, 1.2) * reach];
  const swerve = { x: -from.x * along - from.y * across, y: -from.y * along + from.x * across };
  // Seen from above, a toss towards the player shows as size and not as an arc.
  const toss = Math.abs(from.x) / distance;

  const frames: Flight = { body: [], cube: [], shadow: [], path: [], start, length };
  for (let frame = 0; frame <= FRAMES; frame++) {
    const time = Math.max(0, Math.min(1, (frame / FRAMES - start) / length));
    const left = isLobbed ? Math.max(0, 1 - time / BOUNCES[0].at) : 1 - time;
    const toGo = left ** (isLobbed ? 1.5 : 2.6);
    const bend = isLobbed ? 0 : Math.sin(Math.PI * time) * left;
    const x = from.x * toGo + swerve.x * bend;
    const y = from.y * toGo + swerve.y * bend;
    const height = heightAt(time) * hop;
    // It leaves the hand small, and looks larger the nearer it is to the eye.
    const size = Math.min(1, Math.sqrt(time * 6));
    const lift = height * 0.62 * (time < BOUNCES[0].at ? toss : 1);
    const seenSize = size * (1 + height * 0.22);
    frames.path.push({ x: rest.x + x, y: rest.y + y - lift, size: seenSize });
    frames.body.push({ transform: `translate(${x}em,${y - lift}em) scale(${seenSize})` });

    // The die tumbles along its way, tips past its last edge, and rocks back.
    const tumble = Math.max(0, 1 - time / 0.82) ** 1.45;
    const rock = time > 0.8 ? Math.sin(((time - 0.8) / 0.2) * 2 * Math.PI) * (1 - time) * 70 : 0;
    const [rolled, pitched] = [rock - roll * tumble, pitch * tumble ** 1.5];
    const spun = `rotateZ(${yaw - heading + spin * (1 - time) ** 2}deg)`;
    frames.cube.push({
      // The perspective fades, as a still cube has none.
      transform:
        `perspective(${6 / (1.02 - time)}em) ${TILT} rotateZ(${heading}deg) ` +
        `rotateY(${rolled}deg) rotateX(${pitched}deg) ${spun}`,
    });

    // The shadow turns with the cube, stretches as it tips, and spreads and fades as it rises.
    const spread = size * (1 + height * 0.3);
    frames.shadow.push({
      opacity: 1 / (1 + height * 2),
      transform:
        `translate(${x + height * 0.3}em,${y + height * 0.2}em) rotateZ(${heading}deg) ` +
        `scale(${spread * breadth(rolled)},${spread * breadth(pitched)}) ${spun}`,
    });
  }
  return frames;
}

/** For reduced motion: the die stays where it is and shows a few other faces. */
export function flicker(yaw: number): Keyframe[] {
  const turns = ["rotateX(90deg)", "rotateY(90deg)", "rotateX(-90deg)", "rotateY(-90deg)"];
  turns.push(...turns.splice(0, Math.floor(between(0, turns.length))));
  return [...turns, ""].map((turn) => ({
    transform: `${TILT} rotateZ(${yaw}deg) ${turn}`,
    easing: "step-end",
  }));
}

function heightAt(time: number): number {
  let start = 0;
  for (const { at, height } of BOUNCES) {
    const part = (time - start) / (at - start);
    if (part < 1) return 4 * height * part * (1 - part);
    start = at;
  }
  return 0;
}

/** How wide a rounded cube is from above when it is tipped so far, in die widths. */
function breadth(degrees: number): number {
  return 1 + Math.abs(Math.sin((degrees * Math.PI) / 90)) * 0.25;
}

function randomSign(): number {
  return Math.random() < 0.5 ? -1 : 1;
}
