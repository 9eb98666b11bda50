import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Face } from "../../../core/types.ts";
import { Pips } from "./pips.tsx";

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
