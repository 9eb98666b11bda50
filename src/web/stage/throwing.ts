import type { Seat } from "../../core/types.ts";
import type { Throwing } from "../pieces/dice/hand.tsx";
import type { Play } from "./stage.tsx";

/** What the play means for one seat's dice. */
export function throwing({ flying, asked, company }: Play, seat: Seat): Throwing {
  return {
    seat,
    thrown: flying?.type === "throw" && flying.seat === seat ? flying.faces : undefined,
    // Only a server can be slow to answer.
    isShaken: company !== undefined && asked?.type === "throw" && asked.seat === seat,
    thrower: `.seat[data-seat="${seat}"] .portrait`,
  };
}
