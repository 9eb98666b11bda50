/** The motion of a throw or a flip. It only shows a record: the faces were drawn before it starts. */
import { setTimeout as sleep } from "node:timers/promises";
import { Die } from "../../core/die.ts";
import type { Coin, MoveRecord, Seat } from "../../core/types.ts";
import type { Cast } from "../game.ts";
import { leave } from "./keyboard.ts";
import { coinPicture, dicePicture } from "./pictures.ts";
import { barred, HIDE_CURSOR, MARGIN, SHOW_CURSOR, upBy } from "./screen.ts";

const { stdout } = process;

const FRAME_MS = 60;
const TUMBLING_FRAMES = 6;

export async function animate({ faces, coin, seat }: MoveRecord, cast?: Cast): Promise<void> {
  if (faces) await run(tumble(cast ?? { faces, moving: [...faces.keys()] }, seat));
  if (coin) await run(spin(coin));
}

/** The dice come to rest one after another. */
function tumble({ faces, moving }: Cast, seat: Seat): string[][] {
  const blur = new Die();
  return Array.from({ length: TUMBLING_FRAMES + moving.length }, (_, frame) => {
    const tumbling = moving.slice(Math.max(0, frame - TUMBLING_FRAMES + 1));
    const shown = faces.map((face, place) => (tumbling.includes(place) ? blur.roll() : face));
    return dicePicture(shown, seat, stdout.columns - MARGIN);
  });
}

function spin(coin: Coin): string[][] {
  const turn = ["heads", "edge", "tails", "edge"] as const;
  return [...turn, ...turn, ...turn, coin].map(coinPicture);
}

/** Draws each frame over the one before. Leaving skips to the last, so the screen ends on the truth. */
async function run(frames: string[][]): Promise<void> {
  const resting = frames.at(-1) ?? [];
  stdout.write(HIDE_CURSOR);
  for (const frame of frames.slice(0, -1)) {
    if (leave.signal.aborted || process.env.TERM === "dumb") break;
    stdout.write(barred(frame) + upBy(frame.length));
    await sleep(FRAME_MS);
  }
  stdout.write(barred(resting) + SHOW_CURSOR);
}
