import type { VNode } from "preact";
import type { Face, Seat } from "../../../core/types.ts";

/** Each pip's column and row, on a grid of three by three. */
const PIPS: Record<Face, string> = {
  1: "11",
  2: "02 20",
  3: "02 11 20",
  4: "00 02 20 22",
  5: "00 02 11 20 22",
  6: "00 01 02 20 21 22",
};

/** A pip is a stroke of no length, so that a theme's line cap makes it round or square. */
export function Pips({ face }: { face: Face }): VNode {
  const strokes = PIPS[face].replace(/(\d)(\d) ?/g, "M$1 $2h0");
  return (
    <svg class="pips" viewBox="-.85 -.85 3.7 3.7" aria-hidden="true">
      <path d={strokes} />
    </svg>
  );
}

export function FlatDie({ face, seat }: { face: Face; seat: Seat }): VNode {
  return (
    <span class="flat-die" data-seat={seat}>
      <Pips face={face} />
    </span>
  );
}
