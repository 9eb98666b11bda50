import { defaultName } from "../../core/names.ts";
import { castOf, computerNameOf } from "../pieces/characters/cast.ts";
import { changeSeats, preferences } from "../platform/preferences.ts";
import { type KeptSeat, playerOf, withCharacter, withPlayer } from "../platform/seats.ts";
import { useWatched } from "../platform/watched.ts";

/** One seat of a first window, as it is being filled in. */
export interface EntrantDraft {
  name: string;
  character: string;
  isComputer: boolean;
  setName(typed: string): void;
  setCharacter(id: string): void;
  setComputer(isComputer: boolean): void;
}

/** The first `count` seats. Every change goes straight to the preferences, so a reload loses none. */
export function useEntrants(count: number): EntrantDraft[] {
  const seats = useWatched(preferences).seats.slice(0, count);
  return castOf(seats.map((kept) => playerOf(kept).character)).map((character, seat) => {
    const kept = seats[seat] as KeptSeat;
    return {
      name: playerOf(kept).name ?? (kept.isComputer ? computerNameOf(character) : defaultName(seat)),
      character: character.id,
      isComputer: kept.isComputer,
      setName: (name) => changeSeats((all) => withPlayer(all, seat, { name })),
      setCharacter: (id) => changeSeats((all) => withCharacter(all, seat, id)),
      setComputer: (isComputer) => changeSeats((all) => all.with(seat, { ...kept, isComputer })),
    };
  });
}
