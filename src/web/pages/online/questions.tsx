/** The questions that only an online table asks. Each gives the answer, or "" to carry on. */

import type { Position } from "../../../core/game.ts";
import * as say from "../../../i18n/compiled/online-table.ts";
import { joined } from "../../../i18n/formats.ts";
import { askWhich } from "../../ui/dialog.tsx";

export function askHowToLeave({ definition, view }: Position): Promise<"leave" | "quit" | ""> {
  const cost = definition.costOfQuitting(view, "online");
  const isMatch = definition.standing(view).bet !== undefined;
  return askWhich(
    say.quitQuestion(),
    <p>{isMatch ? joined(cost, say.orPlayOut()) : cost}</p>,
    say.keepPlaying(),
    { leave: isMatch && say.leaveAfter(), quit: say.quit() },
  );
}

/** What can be done about a player who stays away, or does not move. */
export function askHowToGoOn(
  names: string,
  isSeatOpen: boolean,
  isForTwo: boolean,
): Promise<"finish" | "leave-behind" | "reopen" | ""> {
  return askWhich(
    say.goOnQuestion({ names }),
    <>
      <p>{isForTwo ? say.serverCanFinish() : say.canLeaveBehind()}</p>
      {!isSeatOpen && <p>{say.orOpenSeat({ names })}</p>}
    </>,
    say.keepWaiting(),
    {
      finish: isForTwo && say.finish(),
      "leave-behind": !isForTwo && say.leaveBehind(),
      reopen: !isSeatOpen && say.reopen(),
    },
  );
}
