/** Who plays a race of more than two. Those who were removed wait behind the last seat, to be added again. */
import { defaultName } from "../../../../core/names.ts";
import type { Seat } from "../../../../core/words.ts";
import type { Preferences } from "../../../platform/preferences.ts";
import { RIVAL } from "../../../stage/entrants.ts";

/** A seat has a person and a computer, of whom one plays. The other is kept for when they are back. */
export interface Member {
  /** The person's name. */
  name: string;
  /** The computer's, if it was renamed. */
  nickname: string;
  isComputer: boolean;
  character: string;
  /** The character of the one who does not play, or empty if they share one. */
  spare: string;
}

/** What the preferences hold of the third seat and later ones. */
export const LATER_SEATS = { computers: [] as boolean[], nicknames: [] as string[], spares: [] as string[] };

export type KeptParty = typeof LATER_SEATS &
  Pick<Preferences, "names" | "characters" | "computer" | "computerName" | "computerCharacter">;

export function membersOf(kept: KeptParty): Member[] {
  const members = kept.characters.map((character, seat) => ({
    name: kept.names[seat] ?? defaultName(seat),
    nickname: String(kept.nicknames[seat] ?? ""),
    isComputer: seat > RIVAL && kept.computers[seat] === true,
    character,
    spare: String(kept.spares[seat] ?? ""),
  }));
  const rival = { ...(members[RIVAL] as Member), nickname: kept.computerName, spare: kept.computerCharacter };
  return members.with(RIVAL, playedBy(rival, kept.computer));
}

/** The way back from `membersOf`. */
export function keptOf(members: readonly Member[]): Partial<KeptParty> {
  const rival = members[RIVAL] as Member;
  const friend = playedBy(rival, false);
  const all = members.with(RIVAL, friend);
  const computerCharacter = rival.isComputer ? rival.character : rival.spare;
  return {
    names: all.map(({ name }) => name),
    characters: all.map(({ character }) => character),
    computers: all.map(({ isComputer }) => isComputer),
    nicknames: all.map(({ nickname }) => nickname),
    spares: all.map(({ spare }) => spare),
    computer: rival.isComputer,
    computerName: rival.nickname,
    ...(computerCharacter && { computerCharacter }),
  };
}

export function playedBy(member: Member, isComputer: boolean): Member {
  const { character, spare } = member;
  const swapped = spare && isComputer !== member.isComputer && { character: spare, spare: character };
  return { ...member, ...swapped, isComputer };
}

/** Moves a seat's player behind the others who play. A name that was never given follows the seat. */
export function without(members: readonly Member[], seat: Seat, seats: number): Member[] {
  const staying = members.slice(0, seats).toSpliced(seat, 1);
  // The first seat is always a person's.
  const first = staying.filter(({ isComputer }) => !isComputer).slice(0, 1);
  const order = [...new Set([...first, ...staying, members[seat] as Member, ...members])];
  const [rival, next] = [members[RIVAL], order[RIVAL]] as [Member, Member];
  // The second seat's computer is every game's, so it stays while that seat passes from person to person.
  const waiting = new Map(
    rival.isComputer || next.isComputer
      ? []
      : [
          [rival, next],
          [next, rival],
        ],
  );
  return order.map((member, at) => {
    const { nickname, spare } = waiting.get(member) ?? member;
    const name = member.name === defaultName(members.indexOf(member)) ? defaultName(at) : member.name;
    return playedBy({ ...member, name, nickname, spare }, at > 0 && member.isComputer);
  });
}
