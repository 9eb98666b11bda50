import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACES, type Face, type Seat } from "../../../core/words.ts";
import * as say from "../../../messages/compiled/pieces.ts";
import { listed } from "../../../messages/formats.ts";
import { animate, between, isCalm, paced, wayBetween } from "../../platform/motion.ts";
import { cue } from "../../ui/sound/cue.ts";
import { themeNumber } from "../../ui/themes/themes.ts";
import { Cube } from "./cube.tsx";
import { BOUNCES, flicker, flight, randomPose, restingTurn } from "./flight.ts";

export const THROW_MS = 840;
/** Each die leaves the hand, and comes to rest, this part of the throw after the one before. */
const STAGGER = 0.05;

export interface Throwing {
  /** Whose dice these are. */
  seat: Seat;
  /** The faces in the air. Each new list is thrown once. */
  thrown: readonly Face[] | undefined;
  /** Whether the dice tumble on the spot, as their faces are not known yet. */
  isShaken: boolean;
  /** A selector for the element that the dice fly in from. */
  thrower: string;
}

interface Props extends Throwing {
  dice: number;
  /** The faces that lie on the table, if this hand has been thrown. */
  faces: readonly Face[] | undefined;
  ms?: number;
}

/** One player's dice, each with a place of its own on the tray. */
export function Hand({ seat, thrown, isShaken, thrower, dice, faces, ms = THROW_MS }: Props): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const shown = thrown ?? faces;

  useLayoutEffect(() => {
    if (thrown && ref.current) throwDice([...ref.current.children] as HTMLElement[], thrower, ms);
  }, [thrown]);

  return (
    <div
      ref={ref}
      class={`hand${shown ? "" : " unthrown"}${isShaken ? " shaken" : ""}`}
      data-seat={seat}
      style={{ "--dice": dice, "--half": Math.ceil(dice / 2), "--third": Math.ceil(dice / 3) }}
      role="img"
      aria-label={faces && !thrown ? say.showing({ faces: listed(faces, "and") }) : say.notAtRest()}
    >
      {FACES.slice(0, dice).map((place, index) => (
        <div key={place} class="die">
          <div class="shadow" />
          <div class="body">
            <Cube face={shown?.[index] ?? place} />
          </div>
        </div>
      ))}
    </div>
  );
}

function throwDice(dice: HTMLElement[], from: string, ms: number): void {
  // Measure everything first: a read between two writes would lay the page out again.
  const thrower = document.querySelector(from);
  const width = Number.parseFloat(getComputedStyle(dice[0] as Element).fontSize) || 1;
  const ways = dice.map((die) => wayBetween(die, thrower ?? die));
  const hop = themeNumber("hop");
  const first = Math.floor(between(0, dice.length));
  const flightMs = ms * (1 - STAGGER * (dice.length - 1));

  for (const [index, die] of dice.entries()) {
    const [shadow, body, cube] = die.querySelectorAll(".shadow, .body, .cube");
    const pose = randomPose();
    die.style.setProperty("--turn", restingTurn(pose));
    if (isCalm()) {
      animate(cube, flicker(pose), ms);
      if (index === 0) cue("clack", paced(ms) * 0.8);
      continue;
    }

    die.style.translate = `${pose.x}em ${pose.y}em`;
    const delay = ms * STAGGER * ((index + first) % dice.length);
    const way = ways[index] ?? { x: 0, y: 0 };
    const frames = flight({ x: way.x / width, y: way.y / width }, pose, hop);
    animate(shadow, frames.shadow, flightMs, { delay, fill: "backwards" });
    animate(body, frames.body, flightMs, { delay, fill: "backwards" });
    animate(cube, frames.cube, flightMs, { delay, fill: "backwards" });
    for (const { at, height } of BOUNCES)
      cue("clack", paced(delay + flightMs * at), Math.sqrt(height / dice.length));
  }
}
