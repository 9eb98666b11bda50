import type { VNode } from "preact";
import type { Entrant, Plan } from "../../../../core/game.ts";
import type { Seat } from "../../../../core/types.ts";
import { RACE_RULES, RACE_SEATS } from "../../../../games/unique-six/types.ts";
import * as sayParty from "../../../../i18n/compiled/party.ts";
import * as sayPressOnTable from "../../../../i18n/compiled/press-on-table.ts";
import * as say from "../../../../i18n/compiled/race.ts";
import { changeSeats, prefer, preferences } from "../../../platform/preferences.ts";
import { withoutSeat } from "../../../platform/seats.ts";
import { useWatched } from "../../../platform/watched.ts";
import { FirstWindow, useEntrants } from "../../../table/first-window.tsx";
import { HouseRulesButton, RuleSwitches, useHouseRules } from "../../../table/house-rules.tsx";
import { announcement } from "../../../ui/announcer.tsx";
import { takeFocus } from "../../../ui/focus.ts";
import { Icon } from "../../../ui/icon.tsx";

const CROSS = "m7 7 10 10m0-10L7 17";
const MOST_SEATS = Math.max(...RACE_SEATS);

/** It opens with as many seats as last time. With three or more, each has a short row. */
export function RaceFirstWindow({ start }: { start(plan: Plan): void }): VNode {
  const { racers } = useWatched(preferences);
  const count = RACE_SEATS.find((seats) => seats === racers) ?? 2;
  const drafts = useEntrants(count);
  const [houseRules, setRules] = useHouseRules("raceRules", RACE_RULES);
  const hasChoices = houseRules.length > 0;

  const remove = (seat: Seat): void => {
    changeSeats((seats) => withoutSeat(seats, seat, count));
    resize(count - 1);
  };

  const seatFields = (seat: Seat): VNode => (
    <>
      {seat > 0 && (
        <select
          aria-label={sayParty.whoPlays({ seat: seat + 1 })}
          value={drafts[seat]?.isComputer ? "computer" : "person"}
          onChange={({ currentTarget }) => drafts[seat]?.setComputer(currentTarget.value === "computer")}
        >
          <option value="person">{sayParty.person()}</option>
          <option value="computer">{sayParty.computer()}</option>
        </select>
      )}
      <button
        type="button"
        class="button remove-seat"
        aria-label={sayParty.remove({ seat: seat + 1 })}
        onClick={() => remove(seat)}
      >
        <Icon path={CROSS} />
      </button>
    </>
  );

  return (
    <FirstWindow
      drafts={drafts}
      start={start}
      seatFields={count > 2 ? seatFields : undefined}
      startLabel={say.startRace()}
      hasChoices={hasChoices}
      plan={(entrants, mode) => {
        const players = mode === "online" && count > 2 ? withEverySeat(entrants) : entrants;
        return { game: "unique-six", setup: { mode, players, starts: 0, ...(hasChoices && { houseRules }) } };
      }}
    >
      {/* New buttons for each count, so that a double tap adds one player. */}
      <div key={count} class="race-terms">
        {count < MOST_SEATS && (
          <button type="button" class="button" onClick={() => resize(count + 1)}>
            {say.addPlayer()}
          </button>
        )}
        <HouseRulesButton chosen={hasChoices ? [say.pressOn()] : []} invitation={say.rulesInvitation()}>
          <RuleSwitches
            rules={houseRules}
            onChange={setRules}
            switches={[{ rule: "press-on", name: say.pressOn(), line: sayPressOnTable.line() }]}
          />
        </HouseRulesButton>
      </div>
    </FirstWindow>
  );
}

function resize(racers: number): void {
  prefer({ racers });
  announcement.set(sayParty.players({ players: racers }));
  // The render that is queued removes the pressed button, so the focus moves after it.
  queueMicrotask(() => takeFocus(document.querySelector<HTMLElement>(".race-terms .button")));
}

/** A table for more than two takes whoever comes, also later. */
function withEverySeat(entrants: Entrant[]): Entrant[] {
  return Array.from({ length: MOST_SEATS }, (_, seat) => entrants[seat] ?? { name: "" });
}
