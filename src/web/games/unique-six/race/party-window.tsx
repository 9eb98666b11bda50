import "../../../pieces/dice/more-seats.css";
import "./party.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Plan } from "../../../../core/game.ts";
import type { Seat } from "../../../../core/words.ts";
import * as say from "../../../../messages/compiled/party.ts";
import { characterOf, computerNameOf } from "../../../pieces/characters/cast.ts";
import { prefer, preferences, withDefaults } from "../../../platform/preferences.ts";
import { useWatched } from "../../../platform/watched.ts";
import { type EntrantDraft, RIVAL, useEntrants } from "../../../stage/entrants.ts";
import { announcement } from "../../../ui/announcer.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { type Party, without } from "./party.ts";
import { RaceForm, resize } from "./race-form.tsx";

type Computers = Pick<Party, "computers" | "nicknames">;

const CROSS = "m7 7 10 10m0-10L7 17";
const NO_COMPUTERS: Computers = { computers: [], nicknames: [] };

/** The first window for three to six: a short row for each. */
export function PartyWindow({ seats, start }: { seats: number; start(plan: Plan): void }): VNode {
  const drafts = useParty(seats);

  useLayoutEffect(() => {
    announcement.set(say.players({ players: seats }));
    // A new seat's character is kept as it is shown, so that it can be moved or changed later.
    const shown = drafts.map(({ character }) => character);
    prefer({ characters: Object.assign(shown, preferences.value.characters) });
  }, []);

  const remove = (seat: Seat): void => {
    resize(drafts, seats - 1);
    keep(without(keptParty(), seat, seats));
  };

  return (
    <RaceForm
      drafts={drafts}
      start={start}
      seatFields={(seat) => (
        <>
          {seat > 0 && (
            <select
              aria-label={say.whoPlays({ seat: seat + 1 })}
              value={drafts[seat]?.isComputer ? "computer" : "person"}
              onChange={({ currentTarget }) => giveToComputer(seat, currentTarget.value === "computer")}
            >
              <option value="person">{say.person()}</option>
              <option value="computer">{say.computer()}</option>
            </select>
          )}
          <button
            type="button"
            class="button remove-seat"
            aria-label={say.remove({ seat: seat + 1 })}
            onClick={() => remove(seat)}
          >
            <Icon path={CROSS} />
          </button>
        </>
      )}
    />
  );
}

/** The first two seats are those of any first window. The computer may have any of the others too. */
function useParty(seats: number): EntrantDraft[] {
  const { computers, nicknames } = withDefaults(useWatched(preferences), NO_COMPUTERS);
  const [renamed, setRenamed] = useState<Record<Seat, string>>({});
  return useEntrants(seats).map((draft, seat) => {
    if (seat <= RIVAL || computers[seat] !== true) return draft;
    const ownName = computerNameOf(characterOf(draft.character));
    return {
      ...draft,
      isComputer: true,
      name: renamed[seat] ?? String(nicknames[seat] || ownName),
      setName: (typed) => setRenamed({ ...renamed, [seat]: typed }),
      remember(name): void {
        // Whoever had the seat before has it again when the computer leaves.
        draft.remember(draft.name);
        prefer<Computers>({ nicknames: changed(keptParty().nicknames, seat, name === ownName ? "" : name) });
      },
    };
  });
}

function giveToComputer(seat: Seat, isComputer: boolean): void {
  if (seat === RIVAL) prefer({ computer: isComputer });
  else prefer<Computers>({ computers: changed(keptParty().computers, seat, isComputer) });
}

/** The second seat's computer is remembered apart, as it is the same in every first window. Here it is one of the list. */
function keptParty(): Party {
  const { names, characters, computer, computerCharacter, computerName } = preferences.value;
  const { computers, nicknames } = withDefaults(preferences.value, NO_COMPUTERS);
  return {
    names,
    characters: computer ? characters.with(RIVAL, computerCharacter) : characters,
    computers: changed(computers, RIVAL, computer),
    nicknames: changed(nicknames, RIVAL, computer ? computerName : ""),
  };
}

function keep(party: Party): void {
  const { characters, computer: wasComputer } = preferences.value;
  const computer = party.computers[RIVAL] === true;
  prefer<Party & { computer: boolean }>({ ...party, computer });
  if (computer) {
    prefer({
      computerName: String(party.nicknames[RIVAL] ?? ""),
      computerCharacter: party.characters[RIVAL],
    });
    // The friend whose seat the computer has keeps their character, unless they have moved on with it.
    if (wasComputer) prefer({ characters: party.characters.with(RIVAL, characters[RIVAL] as string) });
  } else if (wasComputer) {
    prefer({ computerName: "" });
  }
}

/** Unlike `with`, it reaches past the end of a list. */
function changed<T>(list: readonly T[], seat: Seat, value: T): T[] {
  return Object.assign([...list], { [seat]: value });
}
