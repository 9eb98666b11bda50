import { count, grouped } from "../../rules/text.ts";
import { other, type Seat } from "../../rules/words.ts";
import { nameAt } from "../../table/commentary.ts";
import { standingBet } from "../../table/online/lobby.ts";
import type { Notice } from "../ui/notices.tsx";
import { showInvite } from "./invite.tsx";
import type { RemoteLink } from "./remote-link.tsx";
import type { Visit } from "./visit.ts";

/** The one thing that a visitor most needs to know about the connection or the other player. */
export function noticeOf(visit: Visit, link: RemoteLink): Notice | null {
  const state = visit.line.state.value;
  if (state.is === "refused") return { text: state.why.message };
  if (state.is === "retrying") {
    return {
      text: state.why.code === "too-many" ? state.why.message : "The connection is lost. Reconnecting…",
    };
  }
  const { seat, openSeat } = link.status;
  if (seat !== null)
    return absenceOf(other(seat), visit, link) ?? betNotice(seat, link) ?? plans(seat, visit, link);
  if (openSeat === null) return null;

  const { view } = link.latest.value;
  const join = (): void => link.tell({ type: "join", guest: { name: view.players[openSeat]?.name ?? "" } });
  return { text: `The seat of ${nameAt(view, openSeat)} is open.`, actions: [{ label: "Join", run: join }] };
}

function absenceOf(rival: Seat, visit: Visit, link: RemoteLink): Notice | null {
  const { openSeat, overdue, present } = link.status;
  const { view } = link.latest.value;
  if (view.phase === "over") return null;
  if (openSeat === rival) {
    const invite = { label: "Invite link", run: () => showInvite(visit) };
    return { text: "The other seat is open to anybody with the link.", actions: [invite, ...link.claims] };
  }
  if (!overdue[rival]) return null;
  const what = present[rival] ? "has not moved" : "has been away";
  return { text: `${nameAt(view, rival)} ${what} for ${patienceOf(visit)}.`, actions: link.claims };
}

function betNotice(seat: Seat, link: RemoteLink): Notice | null {
  const { offer } = link.status;
  const { view } = link.latest.value;
  if (!offer || view.game !== "dice-roller" || view.phase === "over") return null;
  const rival = nameAt(view, other(seat));
  const drop = (): void => {
    const now = link.latest.value.view;
    if (now.game === "dice-roller") link.bet(standingBet(link.status, now));
  };
  if (offer.seat === seat) {
    return {
      text: `You asked ${rival} for a bet of ${grouped(offer.amount)}.`,
      actions: [{ label: "Take back", run: drop }],
    };
  }
  const agree = { label: "Agree", run: () => link.bet(offer.amount) };
  return {
    text: `${rival} asks for a bet of ${grouped(offer.amount)}.`,
    actions: [agree, { label: "Decline", run: drop }],
  };
}

function plans(seat: Seat, visit: Visit, link: RemoteLink): Notice | null {
  const { again, leaving, nextBet, present } = link.status;
  const { view } = link.latest.value;
  const rival = nameAt(view, other(seat));
  if (again === seat) return { text: `Waiting for ${rival} to play again.` };
  if (again !== null) return { text: `${rival} would like to play again.` };
  if (view.phase === "over") return null;
  if (!present[other(seat)])
    return { text: `${rival} is away. After ${patienceOf(visit)} you can have the game finished.` };
  if (leaving[seat])
    return { text: "You leave after this game.", actions: [{ label: "Stay", run: () => link.leave(false) }] };
  if (leaving[other(seat)]) return { text: `${rival} leaves after this game.` };
  return nextBet && { text: `The bet is ${grouped(nextBet.amount)} from the next game on.` };
}

function patienceOf({ server: { patienceSeconds } }: Visit): string {
  return patienceSeconds % 60 === 0
    ? count(patienceSeconds / 60, "minute")
    : count(patienceSeconds, "second");
}
