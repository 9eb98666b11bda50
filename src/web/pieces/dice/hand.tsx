import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FACES, type Face, type Seat } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/pieces.ts";
import { listed } from "../../../i18n/formats.ts";
import { animate, between, isCalm, paced, wayBetween } from "../../platform/motion.ts";
import { cue } from "../../ui/sound.ts";
import { themeNumber } from "../../ui/themes/themes.ts";
import { Cube } from "./cube.tsx";
import { BOUNCES, flicker, flight } from "./flight.ts";
import { type Point, type Pose, roomFor, scatter } from "./scatter.ts";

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

interface HandProps extends Throwing {
  dice: number;
  /** The faces that lie on the table, if this hand has been thrown. */
  faces: readonly Face[] | undefined;
  ms?: number;
  /** The dice that `thrown` sends flying, by index, if the others lie still. `thrown` has the faces of all. */
  only?: readonly number[] | undefined;
  /** The dice that are held above the tray, by index. */
  lifted?: readonly number[] | undefined;
  /** Lays a control, such as a `DieToggle`, over each die. */
  control?: ((index: number, face: Face) => VNode) | undefined;
}

/** One player's dice, scattered over their side of the tray. */
export function Hand(props: HandProps): VNode {
  const { seat, thrown, isShaken, dice, faces, only, lifted, control } = props;
  const ref = useRef<HTMLDivElement>(null);
  const lying = useRef<Pose[]>([]);
  const places = FACES.slice(0, dice);
  const flies = (index: number): boolean => !!thrown && (only?.includes(index) ?? true);
  const shown = thrown ?? faces;
  const room = roomFor(dice);

  const poses = useMemo(() => {
    const before = lying.current.length === dice ? lying.current : [];
    lying.current = scatter(
      places.map((_, index) => (flies(index) && !isCalm() ? undefined : before[index])),
    );
    return lying.current;
  }, [thrown, dice]);

  useLayoutEffect(() => {
    if (!thrown || !ref.current) return;
    const all = [...ref.current.children].map((die, index) => ({ die, ...(poses[index] as Pose) }));
    throwDice(
      all.filter((_, index) => flies(index)),
      props,
    );
  }, [thrown]);

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label.
    <div
      ref={ref}
      class={`hand${shown ? "" : " unthrown"}${isShaken ? " shaken" : ""}`}
      data-seat={seat}
      style={{ "--across": room.x, "--down": room.y }}
      role={control ? "group" : "img"}
      aria-label={faces && !thrown ? say.showing({ faces: listed(faces, "and") }) : say.notAtRest()}
    >
      {poses.map(({ x, y, yaw }, index) => (
        <div
          key={places[index]}
          class={`die${flies(index) ? " flying" : lifted?.includes(index) ? " lifted" : ""}`}
          style={{ "--x": x, "--y": y, "--yaw": `${yaw}deg` }}
        >
          <div class="shadow" />
          <div class="body">
            <Cube face={(shown ?? places)[index] as Face} isStill={!isShaken && !flies(index)} />
          </div>
          {faces && control?.(index, faces[index] as Face)}
        </div>
      ))}
    </div>
  );
}

function throwDice(dice: { die: Element; yaw: number }[], { thrower, only, ms = THROW_MS }: HandProps): void {
  // Measure everything first: a read between two writes would lay the page out again.
  const from = document.querySelector(thrower);
  const ways = dice.map(({ die }) => {
    const { x, y } = wayBetween(die, from ?? die);
    const width = Number.parseFloat(getComputedStyle(die).fontSize) || 1;
    return { x: x / width, y: y / width };
  });
  const hop = themeNumber("hop");
  const first = Math.floor(between(0, dice.length));
  const flightMs = ms * (1 - STAGGER * (dice.length - 1));

  for (const [index, { die, yaw }] of dice.entries()) {
    const [shadow, body, cube] = die.querySelectorAll(".shadow, .body, .cube");
    if (isCalm()) {
      animate(cube, flicker(yaw), ms);
      if (index === 0) cue("clack", paced(ms) * 0.8);
      continue;
    }

    const delay = ms * STAGGER * ((index + first) % dice.length);
    const frames = flight(ways[index] as Point, yaw, hop, !!only);
    animate(shadow, frames.shadow, flightMs, { delay, fill: "backwards" });
    animate(body, frames.body, flightMs, { delay, fill: "backwards" });
    animate(cube, frames.cube, flightMs, { delay, fill: "backwards" });
    for (const { at, height } of BOUNCES)
      cue("clack", paced(delay + flightMs * at), Math.sqrt(height / dice.length));
  }
}

interface DieToggleProps {
  label: string;
  isPressed: boolean;
  /** A locked toggle ignores presses, but keeps the focus. */
  isLocked?: boolean;
  onToggle(): void;
}

/** Makes a die a button: return one from a hand's `control`. */
export function DieToggle({ label, isPressed, isLocked = false, onToggle }: DieToggleProps): VNode {
  return (
    <button
      type="button"
      class="die-toggle"
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isLocked}
      onClick={isLocked ? undefined : onToggle}
    />
  );
}
