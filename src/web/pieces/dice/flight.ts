/** The path of one thrown die. It only decorates: every path ends with the cube's top side up. */
import { between } from "../../platform/motion.ts";
import type { Point } from "./scatter.ts";

/** How far through its flight a die strikes the tray, and how high it has hopped before, in die widths. */
export const BOUNCES = [
  { at: 0.36, height: 1.15 },
  { at: 0.63, height: 0.5 },
  { at: 0.8, height: 0.16 },
] as const;

const FRAMES = 25;
/** As --tilt in dice.css. A variable in keyframes would be worked out again for every one. */
const TILT = "rotateX(18deg)";

interface Flight {
  body: Keyframe[];
  cube: Keyframe[];
  shadow: Keyframe[];
}

/**
 * `from` is the thrower's hand, in die widths from where the die will rest. `hop` scales the bounces.
 * A die that is lobbed comes down on its own place, and so on no die that lies still.
 */
export function flight(from: Point, yaw: number, hop: number, isLobbed: boolean): Flight {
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

  const frames: Flight = { body: [], cube: [], shadow: [] };
  for (let frame = 0; frame <= FRAMES; frame++) {
    const time = frame / FRAMES;
    const left = isLobbed ? Math.max(0, 1 - time / BOUNCES[0].at) : 1 - time;
    const toGo = left ** (isLobbed ? 1.5 : 2.6);
    const bend = isLobbed ? 0 : Math.sin(Math.PI * time) * left;
    const x = from.x * toGo + swerve.x * bend;
    const y = from.y * toGo + swerve.y * bend;
    const height = heightAt(time) * hop;
    // It leaves the hand small, and looks larger the nearer it is to the eye.
    const size = Math.min(1, Math.sqrt(time * 6));
    const lift = height * 0.62 * (time < BOUNCES[0].at ? toss : 1);
    frames.body.push({
      transform: `translate(${x}em,${y - lift}em) scale(${size * (1 + height * 0.22)})`,
    });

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
