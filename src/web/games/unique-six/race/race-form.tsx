import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Entrant } from "../../../../core/game.ts";
import { RACE_RULES, RACE_SEATS } from "../../../../games/unique-six/words.ts";
import * as say from "../../../../messages/compiled/race.ts";
import { lazy } from "../../../platform/lazy.tsx";
import { prefer } from "../../../platform/preferences.ts";
import { DidNotLoad } from "../../../shell/message.tsx";
import type { EntrantDraft } from "../../../stage/entrants.ts";
import { FirstWindow } from "../../../stage/first-window.tsx";
import { HouseRulesButton, useHouseRules } from "../../../stage/house-rules-button.tsx";
import { takeFocus } from "../../../ui/focus.ts";

const Settings = lazy(async () => (await import("./press-on/settings.tsx")).Settings, <DidNotLoad />);

const MOST_SEATS = Math.max(...RACE_SEATS);

/** A change of seats draws the window afresh, which must not send the focus on to Start. */
let isResized = false;

type Props = Pick<ComponentProps<typeof FirstWindow>, "drafts" | "seatFields" | "start">;

/** What a race's first window has, however many play. */
export function RaceForm(props: Props): VNode {
  const { drafts } = props;
  const [houseRules, setRules] = useHouseRules("raceRules", RACE_RULES);
  const hasChoices = houseRules.length > 0;
  useLayoutEffect(() => {
    if (isResized) takeFocus(document.querySelector<HTMLElement>(".race-terms .button"));
    isResized = false;
  }, []);

  return (
    <FirstWindow
      {...props}
      startLabel={say.startRace()}
      hasChoices={hasChoices}
      plan={(entrants, mode) => {
        const players = mode === "online" && entrants.length > 2 ? withEverySeat(entrants) : entrants;
        return { game: "unique-six", setup: { mode, players, starts: 0, ...(hasChoices && { houseRules }) } };
      }}
    >
      <div class="race-terms">
        {drafts.length < MOST_SEATS && (
          <button type="button" class="button" onClick={() => resize(drafts, drafts.length + 1)}>
            {say.addPlayer()}
          </button>
        )}
        <HouseRulesButton chosen={hasChoices ? [say.pressOn()] : []}>
          <Settings
            rules={houseRules}
            onChange={setRules}
            hasComputer={drafts.some(({ isComputer }) => isComputer)}
          />
        </HouseRulesButton>
      </div>
    </FirstWindow>
  );
}

/** The window is drawn afresh from the preferences, so what was typed goes there first. */
export function resize(drafts: readonly EntrantDraft[], racers: number): void {
  for (const { name, remember } of drafts) remember(name);
  isResized = true;
  prefer<{ racers: number }>({ racers });
}

/** A table for more than two takes whoever comes, also later. */
function withEverySeat(entrants: Entrant[]): Entrant[] {
  return Array.from({ length: MOST_SEATS }, (_, seat) => entrants[seat] ?? { name: "" });
}
