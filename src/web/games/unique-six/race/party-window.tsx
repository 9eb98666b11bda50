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
import { type KeptParty, keptOf, LATER_SEATS, type Member, membersOf, playedBy, without } from "./party.ts";
import { RaceForm, resize } from "./race-form.tsx";

const CROSS = "m7 7 10 10m0-10L7 17";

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
    prefer<KeptParty>(keptOf(without(party(), seat, seats)));
  };

  const handOver = (seat: Seat, isComputer: boolean): void => {
    // Whoever has the seat now has it again when the other leaves.
    drafts[seat]?.remember(drafts[seat].name);
    change(seat, (member) => playedBy(member, isComputer));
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
              onChange={({ currentTarget }) => handOver(seat, currentTarget.value === "computer")}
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
  const { computers, nicknames } = withDefaults(useWatched(preferences), LATER_SEATS);
  const [renamed, setRenamed] = useState<Record<Seat, string>>({});
  return useEntrants(seats).map((draft, seat) => {
    if (seat <= RIVAL || computers[seat] !== true) return draft;
    const ownName = computerNameOf(characterOf(draft.character));
    return {
      ...draft,
      isComputer: true,
      name: renamed[seat] ?? String(nicknames[seat] || ownName),
      setName: (typed) => setRenamed({ ...renamed, [seat]: typed }),
      remember: (name) => change(seat, (member) => ({ ...member, nickname: name === ownName ? "" : name })),
    };
  });
}

function party(): Member[] {
  return membersOf(withDefaults(preferences.value, LATER_SEATS) as KeptParty);
}

function change(seat: Seat, changed: (member: Member) => Member): void {
  prefer<KeptParty>(keptOf(party().map((member, at) => (at === seat ? changed(member) : member))));
}
