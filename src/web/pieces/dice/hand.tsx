import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FACES, type Face, type Seat } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/pieces.ts";
import { listed } from "../../../i18n/formats.ts";
import { animate, isCalm, paced, wayBetween } from "../../platform/motion.ts";
import { cue } from "../../ui/sound.ts";
import { themeNumber } from "../../ui/themes/themes.ts";
import { Cube } from "./cube.tsx";
import { BOUNCES, type Flight, flicker, flights } from "./flight.ts";
import { type Pose, roomFor, scatter } from "./scatter.ts";

export const THROW_MS = 840;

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
    const all = [...ref.current.children].map((die, index) => ({
      die,
      yaw: (poses[index] as Pose).yaw,
      flies: flies(index),
    }));
    throwDice(all, props);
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

function throwDice(
  all: { die: Element; yaw: number; flies: boolean }[],
  { thrower, ms = THROW_MS }: HandProps,
): void {
  // Measure everything first: a read between two writes would lay the page out again.
  const from = document.querySelector(thrower);
  const placed = all.map((each) => {
    const { x, y } = wayBetween(from ?? each.die, each.die);
    const width = Number.parseFloat(getComputedStyle(each.die).fontSize) || 1;
    return { ...each, x: x / width, y: y / width };
  });
  const dice = placed.filter(({ flies }) => flies);
  if (isCalm()) {
    for (const { die, yaw } of dice) animate(die.querySelector(".cube"), flicker(yaw), ms);
    cue("clack", paced(ms) * 0.8);
    return;
  }

  const paths = flights(dice, themeNumber("hop"), dice.length < all.length);
  for (const [index, { die }] of dice.entries()) {
    const flight = paths[index] as Flight;
    for (const part of ["shadow", "body", "cube"] as const)
      animate(die.querySelector(`.${part}`), flight[part], ms);
    for (const { at, height } of BOUNCES)
      cue("clack", paced(ms * (flight.start + flight.length * at)), Math.sqrt(height / dice.length));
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
