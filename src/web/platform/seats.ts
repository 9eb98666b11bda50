/** Who sat where in the last first window. Those who were removed wait behind the last seat, to be added again. */
import * as v from "valibot";
import { defaultName } from "../../core/names.ts";
import type { Seat } from "../../core/types.ts";

/** A name is kept as it was typed, right or wrong. Without one, the seat or the character gives it. */
const Someone = v.object({ name: v.optional(v.string()), character: v.optional(v.string()) });
export type Someone = v.InferOutput<typeof Someone>;

/** A seat has a person and a computer, of whom one plays. The other is kept for when they are back. */
const KeptSeat = v.object({ person: Someone, computer: Someone, isComputer: v.boolean() });
export type KeptSeat = v.InferOutput<typeof KeptSeat>;

/** The seat that the computer takes in a game for two. */
export const RIVAL: Seat = 1;

const CHARACTERS = ["fox", "owl", "cat", "frog", "bear", "rabbit"];

/** All six seats. One that is missing or damaged is as it was at first. */
export function seatsFrom(stored: unknown): KeptSeat[] {
  return CHARACTERS.map((character, seat) => {
    const atFirst = {
      person: { character },
      computer: seat === RIVAL ? { character: "robot" } : {},
      isComputer: false,
    };
    return v.parse(v.fallback(KeptSeat, atFirst), Array.isArray(stored) ? stored[seat] : undefined);
  });
}

/** Version 1 of the preferences spread the seats over eight fields. */
export function withSeatList(old: Record<string, unknown>): Record<string, unknown> {
  const {
    names,
    characters,
    computer,
    computerName,
    computerCharacter,
    computers,
    nicknames,
    spares,
    ...rest
  } = old;
  const textOf = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined;
  const seats = seatsFrom([]).map((atFirst, seat): KeptSeat => {
    const at = (list: unknown): unknown => (Array.isArray(list) ? list[seat] : undefined);
    const name = at(names) === defaultName(seat) ? undefined : textOf(at(names));
    const character = textOf(at(characters)) ?? atFirst.person.character;
    if (seat === RIVAL) {
      const rival = { name: textOf(computerName), character: textOf(computerCharacter) ?? "robot" };
      return { person: { name, character }, computer: rival, isComputer: computer === true };
    }
    // `characters` had the character of whoever played, and `spares` the other's.
    const isComputer = seat > RIVAL && at(computers) === true;
    const spare = textOf(at(spares));
    return {
      person: { name, character: isComputer ? (spare ?? character) : character },
      computer: { name: textOf(at(nicknames)), character: isComputer ? character : spare },
      isComputer,
    };
  });
  return { ...rest, seats };
}

/** Whoever plays a seat. A computer with no character of its own has the person's. */
export function playerOf({ person, computer, isComputer }: KeptSeat): Someone {
  return isComputer ? { name: computer.name, character: computer.character ?? person.character } : person;
}

export function withPlayer(seats: readonly KeptSeat[], seat: Seat, change: Someone): KeptSeat[] {
  const kept = seats[seat] as KeptSeat;
  const who = kept.isComputer ? "computer" : "person";
  return seats.with(seat, { ...kept, [who]: { ...kept[who], ...change } });
}

/** Picking another's character swaps the two. */
export function withCharacter(seats: readonly KeptSeat[], seat: Seat, character: string): KeptSeat[] {
  const cast = seats.map((kept) => playerOf(kept).character);
  const holder = cast.indexOf(character);
  const freed = holder < 0 ? seats : withPlayer(seats, holder, { character: cast[seat] });
  return withPlayer(freed, seat, { character });
}

/** Names this device's own player, who has the first seat. Somebody who is known by that name moves there whole. */
export function withOwnName(seats: readonly KeptSeat[], name: string): KeptSeat[] {
  const from = seats.findIndex(({ person }, seat) => (person.name ?? defaultName(seat)) === name);
  if (from <= 0) return withPlayer(seats, 0, { name });
  const [own, known] = [seats[0], seats[from]] as [KeptSeat, KeptSeat];
  return seats
    .with(0, { ...own, person: { ...known.person, name } })
    .with(from, { ...known, person: own.person });
}

/** Moves a seat's player behind the others of the `count` who play. */
export function withoutSeat(seats: readonly KeptSeat[], seat: Seat, count: number): KeptSeat[] {
  const staying = seats.slice(0, count).toSpliced(seat, 1);
  // The first seat is always a person's.
  const first = staying.filter(({ isComputer }) => !isComputer).slice(0, 1);
  const order = [...new Set([...first, ...staying, seats[seat] as KeptSeat, ...seats])];
  const [rival, next] = [seats[RIVAL], order[RIVAL]] as [KeptSeat, KeptSeat];
  return order.map((kept, at) => {
    // All games share the second seat's computer, so it stays there when another person takes that seat.
    const isPassed = !rival.isComputer && !next.isComputer && (kept === rival || kept === next);
    const { computer } = isPassed ? (kept === rival ? next : rival) : kept;
    return { ...kept, computer, isComputer: at > 0 && kept.isComputer };
  });
}
