/** What a visitor can do at an online table besides play. */

import { hasPlayToLose, nameAt, standingOf } from "../../../core/game.ts";
import type { Seat } from "../../../core/words.ts";
import { showInvite } from "../../pages/online/invite.tsx";
import { askHowToGoOn, askHowToLeave } from "../../pages/online/questions.tsx";
import type { Action } from "../../ui/action.ts";
import { askToQuit } from "../quitting.ts";
import { canStopWaiting, other } from "./presence.ts";
import type { RemoteLink } from "./remote-link.ts";

export function menuOf(link: RemoteLink): Action[] {
  const invite = { label: "Invite link", run: () => showInvite(link.visit) };
  const { seat, leaving } = link.status;
  if (seat === null) return [invite];
  const { view } = link.latest.value;
  const { bet, isInMidGame } = standingOf(link.latest.value);
  const canLeave = bet !== undefined && isInMidGame;
  return [
    invite,
    canStopWaiting(link.status, view) && stopWaiting(link, seat),
    canLeave && {
      label: leaving[seat] ? "Stay after this game" : "Leave after this game",
      run: () => link.leave(!leaving[seat]),
    },
    view.phase === "over"
      ? { label: "New settings", run: link.newSettings }
      : { label: "Quit", run: () => quit(link) },
  ].filter((action) => action !== false);
}

export function stopWaiting(link: RemoteLink, seat: Seat): Action {
  const run = async (): Promise<void> => {
    const { match, status, latest } = link;
    const type = await askHowToGoOn(nameAt(latest.value.view, other(seat)), status.openSeat !== null);
    if (type) await link.tell({ type, match });
    if (type === "reopen" && link.status.openSeat !== null) showInvite(link.visit);
  };
  return { label: "Stop waiting", run };
}

async function quit(link: RemoteLink): Promise<void> {
  const { match } = link;
  const step = link.latest.value;
  if (step.view.allowed.includes("bet")) {
    // Between games it is a wish to leave, so a throw that slips in first costs no bet.
    if (!hasPlayToLose(step) || (await askToQuit(step, "Quit the match?", "Quit"))) link.leave(true, match);
    return;
  }
  const answer = await askHowToLeave(step);
  if (answer === "leave") link.leave(true, match);
  if (answer === "quit") link.quit(match);
}
