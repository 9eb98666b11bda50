/** The questions that only an online table asks. Each gives the answer, or "" to carry on. */

import type { Position } from "../../../core/game.ts";
import { askWhich } from "../../ui/dialog.tsx";

export function askHowToLeave({ definition, view }: Position): Promise<"leave" | "quit" | ""> {
  const cost = definition.costOfQuitting(view, "online");
  const isMatch = definition.standing(view).bet !== undefined;
  return askWhich(
    "Quit in mid-game?",
    <p>{isMatch ? `${cost} Or play the game out, and then leave.` : cost}</p>,
    "Keep playing",
    { leave: isMatch && "Leave after this game", quit: "Quit" },
  );
}

/** What can be done about a player who stays away, or does not move. */
export function askHowToGoOn(rival: string, isSeatOpen: boolean): Promise<"finish" | "reopen" | ""> {
  return askWhich(
    `Go on without ${rival}?`,
    <>
      <p>The server can finish the game under way, with fair throws for both of you. Then play ends.</p>
      {!isSeatOpen && <p>Or open the seat to anybody with the link, if {rival} has changed browser.</p>}
    </>,
    "Keep waiting",
    { finish: "Finish the game", reopen: !isSeatOpen && "Open the seat" },
  );
}
