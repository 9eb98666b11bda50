/** Who is at an online table and what they mean to do, in words. All of it follows from the status. */

import type { View } from "../../../core/game.ts";
import { nameAt } from "../../../core/game.ts";
import type { Seat } from "../../../core/words.ts";
import { seatsOf } from "../../../core/words.ts";
import { count } from "../../../messages/formats.ts";
import type { Status } from "../../../referee/protocol.ts";

export interface Tiding {
  text: string;
  /** What the player can do about it. */
  remedy?: "stop-waiting" | "stay";
}

export function seatNotes(status: Status, view: View, isConnected: boolean): string[] {
  return seatsOf(view.players).map((seat) => {
    if (!isConnected) return seat === status.seat ? "offline" : "";
    if (seat === status.openSeat) return "open";
    if (!status.present[seat]) return "away";
    if (status.leaving[seat] && view.phase !== "over") return "leaving";
    return seat === status.seat ? "you" : "here";
  });
}

export function canStopWaiting({ seat, overdue }: Status, view: View): boolean {
  return seat !== null && overdue[other(seat)] === true && view.phase !== "over";
}

/** All that a player should know of the two of them. None hides another. */
export function tidingsOf(status: Status, view: View, patienceSeconds: number): Tiding[] {
  const { seat } = status;
  if (seat === null) return [];
  const rival = nameAt(view, other(seat));
  if (view.phase === "over") {
    const text = ending(status, view, seat);
    return text ? [{ text }] : [];
  }
  const late = lateness(status, seat, rival, inWords(patienceSeconds));
  const tidings: Tiding[] = [];
  if (late) tidings.push({ text: late, remedy: canStopWaiting(status, view) ? "stop-waiting" : undefined });
  if (status.leaving[seat]) tidings.push({ text: "You leave after this game.", remedy: "stay" });
  if (status.leaving[other(seat)]) tidings.push({ text: `${rival} leaves after this game.` });
  return tidings;
}

function lateness(status: Status, seat: Seat, rival: string, patience: string): string | null {
  const { openSeat, overdue, present } = status;
  if (openSeat !== null) return "Anybody with the link can take the other seat.";
  if (!present[other(seat)]) {
    return overdue[other(seat)]
      ? `${rival} has been away for ${patience}.`
      : `${rival} is away. You can stop waiting after ${patience}.`;
  }
  if (overdue[other(seat)]) return `${rival} has not moved for ${patience}.`;
  return overdue[seat] ? `It is your turn. ${rival} can now go on without you.` : null;
}

function ending({ again, finishing, present }: Status, view: View, seat: Seat): string | null {
  const rival = nameAt(view, other(seat));
  const hasLeft = present[other(seat)] ? null : `${rival} has left the table.`;
  if (again === seat) return hasLeft ?? `Waiting for ${rival} to play again.`;
  if (again !== null) return `${rival} would like to play again.`;
  if (finishing === seat) return `The server finished the game, as ${rival} did not play on.`;
  if (finishing !== null) return "The server finished the game, as you did not play on.";
  return hasLeft ?? (view.quitter === other(seat) ? `${rival} chose to stop.` : null);
}

/** Why a visitor has no seat, and how a player in another browser gets theirs back. */
export function whyWatching(
  status: Status,
  view: View,
  patienceSeconds: number,
  hasHadSeat: boolean,
): string {
  const { openSeat, present, overdue } = status;
  if (hasHadSeat) {
    return openSeat === null
      ? "You were waited for too long, and your seat went to another browser."
      : "You were waited for too long, and your seat was opened.";
  }
  if (openSeat !== null) return "A seat is open to anybody with the link.";
  const away = seatsOf(present).find((seat) => !present[seat] && present[other(seat)]);
  if (away === undefined || view.phase === "over")
    return `${nameAt(view, 0)} and ${nameAt(view, 1)} have taken both seats.`;
  const [absent, waiting] = [nameAt(view, away), nameAt(view, other(away))];
  return overdue[away]
    ? `Are you ${absent}, in another browser? Ask ${waiting} to open your seat.`
    : `Are you ${absent}? Go back to the browser that you joined in. Or ${waiting} can open your seat once it has been empty for ${inWords(patienceSeconds)}.`;
}

export function other(seat: Seat): Seat {
  return 1 - seat;
}

function inWords(seconds: number): string {
  return seconds % 60 === 0 ? count(seconds / 60, "minute") : count(seconds, "second");
}
