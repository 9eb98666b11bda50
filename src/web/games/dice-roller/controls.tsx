import type { VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import type { Move } from "../../../core/words.ts";
import { stakes } from "../../../games/dice-roller/commentary.ts";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { problemOf } from "../../stage/problem.ts";
import type { Play } from "../../stage/stage.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { Problem } from "../../ui/problem.tsx";
import type { BetDraft } from "./bet-draft.ts";
import { BetField } from "./bet-field.tsx";
import type { HouseParts } from "./house-parts.ts";

interface Props {
  play: Play<DiceRollerView>;
  draft: BetDraft;
  isEnded: boolean;
  house: HouseParts | undefined;
}

/** The bet, the line on what is at stake, and the one big button, which keeps its place and its focus. */
export function Controls({ play, draft, isEnded, house }: Props): VNode {
  const { presenter, link, next } = play;
  // The table speaks of the bet as it is being typed.
  const view =
    draft.atStake === play.view.bet ? play.view : { ...play.view, bet: draft.atStake, betDropped: false };
  const problem = draft.problem ?? problemOf(play.problem);
  const line = draft.progress === "held" ? say.howToSend() : (house?.line ?? stakes)(view);

  const press = (move: Move | null): void => {
    const bets = draft.commit();
    if (move && bets) presenter.press(...bets, move);
  };
  const newSettings = (
    <button type="button" class="button" onClick={() => link.newSettings()}>
      {say.newSettings()}
    </button>
  );

  return (
    <div class="controls">
      {isEnded
        ? (house?.afterwards(newSettings) ?? newSettings)
        : (house?.hint ?? (
            <BetField
              draft={draft}
              limit={view.betLimit}
              isForNextGame={draft.isOpen && view.phase !== "betting"}
            />
          ))}
      <div class="stakes">
        <Problem id="bet-problem" text={problem} />
        {play.fittings.haggling?.(play)}
        {!problem && <p>{isEnded ? say.again() : line}</p>}
      </div>
      {house && !isEnded ? (
        house.buttons(view, press)
      ) : (
        <BigButton
          label={nextLabel(view)}
          isWaiting={play.isWaiting}
          ready={isEnded ? play.canAgain : next !== null}
          onPress={isEnded ? () => presenter.again() : () => press(next)}
        />
      )}
    </div>
  );
}

/** Choices have labels of their own, in `house/prompts.ts`. */
function nextLabel(view: DiceRollerView): string {
  switch (view.phase) {
    case "betting":
    case "throwing":
    case "choosing":
    case "doubled":
      return view.result
        ? say.rollNextGame({ bet: view.bet })
        : say.rollFor({ name: nameAt(view, view.turn) });
    case "tied":
      return say.flip();
    case "over":
      return say.rematch();
  }
}
