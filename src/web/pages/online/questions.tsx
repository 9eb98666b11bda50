/** The questions that only an online table asks. Each gives the answer, or "" to carry on. */

import type { Position } from "../../../core/game.ts";
import * as say from "../../../messages/compiled/online-table.ts";
import { askWhich } from "../../ui/dialog.tsx";

export function askHowToLeave({ definition, view }: Position): Promise<"leave" | "quit" | ""> {
  const cost = definition.costOfQuitting(view, "online");
  const isMatch = definition.standing(view).bet !== undefined;
  return askWhich(
    say.quitQuestion(),
    <p>{isMatch ? `${cost} ${say.orPlayOut()}` : cost}</p>,
    say.keepPlaying(),
    { leave: isMatch && say.leaveAfter(), quit: say.quit() },
  );
}

/** What can be done about a player who stays away, or does not move. */
export function askHowToGoOn(names: string, isSeatOpen: boolean): Promise<"finish" | "reopen" | ""> {
  return askWhich(
    say.goOnQuestion({ names }),
    <>
      <p>{say.serverCanFinish()}</p>
      {!isSeatOpen && <p>{say.orOpenSeat({ names })}</p>}
    </>,
    say.keepWaiting(),
    { finish: say.finish(), reopen: !isSeatOpen && say.reopen() },
  );
}
