/** What a visitor can do at an online table besides play. */

import { hasPlayToLose, standingOf } from "../../../core/game.ts";
import * as say from "../../../i18n/compiled/online-table.ts";
import type { Action } from "../../shell/notices.tsx";
import { namesAt, overdueRivals } from "../../table/remote/presence.ts";
import type { RemoteLink } from "../../table/remote/remote-link.ts";
import { askToQuit } from "../../table/replacing.ts";
import { showInvite } from "./invite.tsx";
import { askHowToGoOn, askHowToLeave } from "./questions.tsx";

export function menuOf(link: RemoteLink): Action[] {
  const invite = { label: say.inviteLink(), run: () => showInvite(link.visit) };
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
    if (type === "reopen" && link.status.openSeat !== null) showInvite(link.visit);
  };
  return { label: say.stopWaiting(), run };
}

async function quit(link: RemoteLink): Promise<void> {
  const { match } = link;
  const step = link.latest.value;
  if (step.view.allowed.includes("bet")) {
    // Between games it is a wish to leave, so a throw that slips in first costs no bet.
    if (!hasPlayToLose(step) || (await askToQuit(step, say.quitMatchQuestion(), say.quit())))
      link.leave(true, match);
    return;
  }
  const answer = await askHowToLeave(step);
  if (answer === "leave") link.leave(true, match);
  if (answer === "quit") link.quit(match);
}
