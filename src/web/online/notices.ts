import { count, grouped } from "../../rules/text.ts";
import { other, SEATS, type Seat } from "../../rules/words.ts";
import { nameAt } from "../../table/commentary.ts";
import { standingBet } from "../../table/online/lobby.ts";
import type { Notice } from "../ui/notices.tsx";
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
  const { seat } = link.status;
  if (seat === null) return forWatcher(visit, link);
  if (link.latest.value.view.phase === "over") return ending(seat, link);
  return lateness(seat, visit, link) ?? offer(seat, link) ?? plans(seat, visit, link);
}

function forWatcher(visit: Visit, link: RemoteLink): Notice | null {
  const { openSeat, present } = link.status;
  const { view } = link.latest.value;
  if (visit.hasHadSeat)
    return {
      text: `You were waited for too long, and your seat ${openSeat === null ? "went to another browser" : "was opened"}.`,
    };
  const away = SEATS.find((seat) => !present[seat]);
  if (away === undefined || openSeat !== null || view.phase === "over") return null;
  return {
    text: `Are you ${nameAt(view, away)}, in another browser? Ask ${nameAt(view, other(away))} to open your seat.`,
  };
}

function ending(seat: Seat, link: RemoteLink): Notice | null {
  const { again, finishing, present } = link.status;
  const { view } = link.latest.value;
  const rival = nameAt(view, other(seat));
  const isGone = !present[other(seat)];
  if (again === seat)
    return { text: isGone ? `${rival} has left the table.` : `Waiting for ${rival} to play again.` };
  if (again !== null) return { text: `${rival} would like to play again.` };
  if (finishing !== null)
    return {
      text: `The server finished the game, as ${finishing === seat ? rival : "you"} did not play on.`,
    };
  return view.quitter === other(seat) ? { text: `${rival} chose to stop.` } : null;
}

function lateness(seat: Seat, visit: Visit, link: RemoteLink): Notice | null {
  const { openSeat, overdue, present } = link.status;
  const rival = nameAt(link.latest.value.view, other(seat));
  const actions = link.claims;
  if (openSeat !== null) return { text: "The other seat is open to anybody with the link.", actions };
  if (overdue[seat]) return { text: `It is your turn. ${rival} can now go on without you.` };
  if (!overdue[other(seat)]) return null;
  const what = present[other(seat)] ? "has not moved" : "has been away";
  return { text: `${rival} ${what} for ${patienceOf(visit)}.`, actions };
}

function offer(seat: Seat, link: RemoteLink): Notice | null {
  const { offer } = link.status;
  const { view } = link.latest.value;
  if (view.game !== "dice-roller") return null;
  if (!offer)
    return link.isOfferDropped
      ? { text: `The bet stays at ${grouped(standingBet(link.status, view))}.` }
      : null;

  const rival = nameAt(view, other(seat));
  const amount = grouped(offer.amount);
  const drop = (): void => {
    const now = link.latest.value.view;
    if (now.game === "dice-roller") link.bet(standingBet(link.status, now));
  };
  if (offer.seat === seat)
    return {
      text: `You asked ${rival} for a bet of ${amount}.`,
      actions: [{ label: "Take back", run: drop }],
    };
  const agree = { label: `Agree to ${amount}`, run: () => link.bet(offer.amount) };
  return {
    text: `${rival} asks to raise the bet.`,
    actions: [agree, { label: "Decline", run: drop }],
    needsAnswer: true,
  };
}

function plans(seat: Seat, visit: Visit, link: RemoteLink): Notice | null {
  const { leaving, nextBet, present } = link.status;
  const rival = nameAt(link.latest.value.view, other(seat));
  if (!present[other(seat)])
    return { text: `${rival} is away. If that lasts ${patienceOf(visit)}, you can have the game finished.` };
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
