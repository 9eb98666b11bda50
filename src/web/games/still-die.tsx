import type { VNode } from "preact";
import type { Face, Seat } from "../../core/types.ts";
import { Cube } from "../pieces/dice/cube.tsx";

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
