/** What a visitor can do at an online table besides play. */

import { hasPlayToLose, type Position, standingOf } from "../../../core/game.ts";
import * as say from "../../../i18n/compiled/online-table.ts";
import { joined } from "../../../i18n/formats.ts";
import type { Action } from "../../shell/notices.tsx";
import { namesAt, overdueRivals } from "../../table/remote/presence.ts";
import type { RemoteLink } from "../../table/remote/remote-link.ts";
import { askToQuit } from "../../table/replacing.ts";
import { askWhich } from "../../ui/dialog.tsx";
import { showInvite } from "./lobby.tsx";

export function menuOf(link: RemoteLink): Action[] {
  const invite = { label: say.inviteLink(), run: () => showInvite(link.remote) };
  const { seat, leaving, isLatecomer } = link.status;
  if (isLatecomer) return [invite, { label: say.standUp(), run: () => link.tell({ type: "stand-up" }) }];
  if (seat === null) return [invite];
  const { view } = link.latest.value;
  const { bet, isInMidGame, out } = standingOf(link.latest.value);
  const canLeave = bet !== undefined && isInMidGame;
  return [
    invite,
    overdueRivals(link.status, view).length > 0 && stopWaiting(link),
    canLeave && {
      label: leaving[seat] ? say.stayAfter() : say.leaveAfter(),
      run: () => link.leave(!leaving[seat]),
    },
    view.phase === "over" || out?.includes(seat)
      ? { label: say.newSettings(), run: link.newSettings }
      : { label: say.quit(), run: () => quit(link) },
  ].filter((action) => action !== false);
}

export function stopWaiting(link: RemoteLink): Action {
  const run = async (): Promise<void> => {
    const { match, status } = link;
    const { view } = link.latest.value;
    const late = overdueRivals(status, view);
    const type = await askHowToGoOn(namesAt(view, late), status.openSeat !== null, view.players.length === 2);
    if (type === "leave-behind") for (const seat of late) await link.tell({ type, match, seat });
    else if (type) await link.tell({ type, match });
    if (type === "reopen" && link.status.openSeat !== null) showInvite(link.remote);
  };
  return { label: say.stopWaiting(), run };
}

async function quit(link: RemoteLink): Promise<void> {
  const { match } = link;
  const step = link.latest.value;
  if (step.view.allowed.includes("bet")) {
    // Between games, ask to leave rather than quit, so that a throw at the same moment cannot forfeit the bet.
    if (!hasPlayToLose(step) || (await askToQuit(step, say.quitMatchQuestion(), say.quit())))
      link.leave(true, match);
    return;
  }
  const answer = await askHowToLeave(step);
  if (answer === "leave") link.leave(true, match);
  if (answer === "quit") link.quit(match);
}

/** Gives the answer, or "" to keep playing. */
function askHowToLeave({ definition, view }: Position): Promise<"leave" | "quit" | ""> {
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
function askHowToGoOn(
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
