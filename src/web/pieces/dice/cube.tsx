import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Face, Seat } from "../../../core/types.ts";

const SIDES = ["top", "south", "east", "bottom", "north", "west"];

/** With each face on top, the faces to the south and the east. All are turns of one and the same die. */
const NEIGHBOURS: Record<Face, [Face, Face]> = {
  1: [2, 3],
  2: [3, 1],
  3: [1, 2],
  4: [5, 6],
  5: [6, 4],
  6: [4, 5],
};

/**
 * A solid cube with `face` on top. Under each side lies a wider shoulder: together they
 * bevel the edges and close the rounded corners. A still cube cannot tumble, but is drawn more finely.
 */
export function Cube({ face, isStill }: { face: Face; isStill?: boolean }): VNode {
  // The table is drawn several times in a throw, and most of its elements are these.
  const parts = useMemo(() => partsOf(face), [face]);
  return <div class={isStill ? "cube still" : "cube"}>{parts}</div>;
}

function partsOf(face: Face): VNode {
  const near = [face, ...NEIGHBOURS[face]];
  const faces = [...near, ...near.map((opposite) => 7 - opposite)] as Face[];
  return (
    <>
      {SIDES.map((side) => (
        <div key={side} class={`shoulder ${side}`} />
      ))}
      {SIDES.map((side, index) => (
        <div key={side} class={`side ${side}`}>
          <Pips face={faces[index] as Face} />
        </div>
      ))}
    </>
  );
}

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
function Pips({ face }: { face: Face }): VNode {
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

/** A die for a card's picture. */
export function StillDie({ face, seat, yaw }: { face: Face; seat: Seat; yaw: number }): VNode {
  return (
    <div class="die" data-seat={seat} style={{ "--yaw": `${yaw}deg` }}>
      <div class="shadow" />
      <div class="body">
        <Cube face={face} />
      </div>
    </div>
  );
}
