/** Who is at an online table and what they mean to do, in words. All of it follows from the status. */
import { nameAt, type View } from "../../../core/game.ts";
import { type Seat, seatsOf } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/presence.ts";
import { listed } from "../../../i18n/formats.ts";
import type { Status } from "../../../online/protocol.ts";
import type { OnlineState } from "../table-link.ts";

export interface PresenceMessage {
  text: string;
  /** What the player can do about it. */
  remedy?: "stop-waiting" | "stay";
}

const NOTES = {
  offline: say.offline,
  open: say.open,
  away: say.away,
  leaving: say.leaving,
  you: say.you,
  here: say.here,
};

export function seatNotes(status: Status, view: View, isConnected: boolean): OnlineState["notes"] {
  const kindAt = (seat: Seat): keyof typeof NOTES | null => {
    if (!isConnected) return seat === status.seat ? "offline" : null;
    if (seat === status.openSeat) return "open";
    if (!status.present[seat]) return "away";
    if (status.leaving[seat] && view.phase !== "over") return "leaving";
    return seat === status.seat ? "you" : "here";
  };
  return seatsOf(view.players)
    .map(kindAt)
    .map((kind) => kind && { kind, text: NOTES[kind] });
}

/** Every seat but the visitor's own. */
export function rivalsOf({ seat, present }: Status): Seat[] {
  return seatsOf(present).filter((rival) => rival !== seat);
}

/** The players that this one need wait for no longer. */
export function overdueRivals(status: Status, view: View): Seat[] {
  return status.seat === null || view.phase === "over"
    ? []
    : rivalsOf(status).filter((rival) => status.overdue[rival]);
}

export function hasAskedAgain({ again, alsoAgain = [] }: Status, seat: Seat): boolean {
  return seat === again || alsoAgain.includes(seat);
}

export function namesAt(view: Pick<View, "players">, seats: readonly Seat[]): string {
  return listed(
    seats.map((seat) => nameAt(view, seat)),
    "and",
  );
}

/** All that a player should know about the others. `out` are those who have dropped out. */
export function presenceMessages(
  status: Status,
  view: View,
  patienceSeconds: number,
  out: Seat[] = [],
): PresenceMessage[] {
  const { seat, leaving } = status;
  if (seat === null) return [];
  if (view.phase === "over")
    return [...ending(status, view, seat), ...latecomers(status)].map((text) => ({ text }));
  if (out.includes(seat)) return [{ text: say.youAreOut() }];
  const remedy = overdueRivals(status, view).length > 0 ? "stop-waiting" : undefined;
  const rivals = rivalsOf(status).filter((rival) => !out.includes(rival));
  const late = lateness(status, view, seat, rivals, inWords(patienceSeconds));
  const messages = late.map(
    (text, index): PresenceMessage => ({ text, remedy: index === 0 ? remedy : undefined }),
  );
  if (leaving[seat]) messages.push({ text: say.youLeave(), remedy: "stay" });
  for (const rival of rivals)
    if (leaving[rival]) messages.push({ text: say.leaves({ name: nameAt(view, rival) }) });
  // Latecomers are mentioned only when there is nothing more urgent.
  return messages.length > 0 ? messages : latecomers(status).map((text) => ({ text }));
}

/** One sentence for each way of being late, however many are. */
function lateness(status: Status, view: View, seat: Seat, rivals: Seat[], patience: string): string[] {
  const { openSeat, overdue, present } = status;
  const sentenceOn = (rival: Seat): typeof say.isAway | undefined => {
    if (rival === openSeat) return present.length > 2 ? say.seatOfIsOpen : say.seatIsOpen;
    if (!present[rival]) return overdue[rival] ? say.longAway : say.isAway;
    return overdue[rival] ? say.hasNotMoved : undefined;
  };
  const late = [...new Set(rivals.map(sentenceOn))].flatMap((sentence) => {
    const seats = rivals.filter((rival) => sentenceOn(rival) === sentence);
    return sentence?.({ names: namesAt(view, seats), count: seats.length, patience }) ?? [];
  });
  return late.length === 0 && overdue[seat] ? [say.youAreLate({ names: namesAt(view, rivals) })] : late;
}

function latecomers({ latecomers = [] }: Status): string[] {
  const names = namesAt({ players: latecomers }, seatsOf(latecomers));
  return latecomers.length > 0 ? [say.latecomers({ names, count: latecomers.length })] : [];
}

function ending(status: Status, view: View, seat: Seat): string[] {
  const { again, finishing, present } = status;
  const { quitter } = view;
  const rivals = rivalsOf(status);
  const absent = rivals.filter((rival) => !present[rival]);
  const gone = absent.length > 0 ? [say.hasLeft({ names: namesAt(view, absent), count: absent.length })] : [];
  if (hasAskedAgain(status, seat)) {
    const undecided = rivals.filter((rival) => present[rival] && !hasAskedAgain(status, rival));
    if (undecided.length > 0) return [say.waitingForAgain({ names: namesAt(view, undecided) })];
    return absent.length > 0 ? [say.againIfBack({ names: namesAt(view, absent), count: absent.length })] : [];
  }
  if (again !== null) return [say.wantsAgain({ name: nameAt(view, again) })];
  if (finishing === seat) return [say.finishedForOthers({ names: namesAt(view, rivals) })];
  if (finishing !== null) return [say.finishedForYou()];
  if (gone.length > 0 || quitter === null || quitter === seat) return gone;
  return [say.choseToStop({ name: nameAt(view, quitter) })];
}

/** Why a visitor has no seat, and how a player in another browser gets theirs back. */
export function whyWatching(
  status: Status,
  view: View,
  patienceSeconds: number,
  hasHadSeat: boolean,
): string {
  const { openSeat, present, overdue } = status;
  if (status.isLatecomer) return say.youWait();
  if (hasHadSeat && openSeat === null && status.takesLatecomers) return say.wentOn();
  if (hasHadSeat) return openSeat === null ? say.yourSeatWent() : say.yourSeatOpened();
  if (openSeat !== null) return say.aSeatIsOpen();
  const seats = seatsOf(present);
  const [away, waiting] = [present.indexOf(false), present.indexOf(true)];
  if (away < 0 || waiting < 0 || view.phase === "over")
    return status.takesLatecomers
      ? say.underWay()
      : say.seatsTaken({ names: namesAt(view, seats), seats: seats.length });
  const facts = {
    absent: nameAt(view, away),
    waiting: nameAt(view, waiting),
    patience: inWords(patienceSeconds),
  };
  return overdue[away] ? say.askForSeat(facts) : say.goBack(facts);
}

function inWords(seconds: number): string {
  return seconds % 60 === 0 ? say.minutes({ minutes: seconds / 60 }) : say.seconds({ seconds });
}
