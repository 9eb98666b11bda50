import type { VNode } from "preact";
import type { Move } from "../../../core/types.ts";
import { choicesOf, foregone } from "../../../games/dice-roller/choices.ts";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import { isInMidGame } from "../../../games/dice-roller/types.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { BigButtons } from "../../stage/big-buttons.tsx";
import { problemOf } from "../../stage/problem.ts";
import type { Play } from "../../stage/stage.tsx";
import { offersHints } from "../../stage/use-hint.ts";
import { Problem } from "../../ui/problem.tsx";
import type { BetDraft } from "./bet-draft.ts";
import { BetField } from "./bet-field.tsx";
import { Hint } from "./house/hint.tsx";
import type { Lifting } from "./house/lifting.tsx";
import { lineOf, offerOf } from "./house/prompts.ts";
import { withReview } from "./review/review-button.tsx";

interface Props {
  play: Play<DiceRollerView>;
  draft: BetDraft;
  isEnded: boolean;
  lifting: Lifting;
}

/** The bet, the line on what is at stake, and the one big button, which keeps its place and the focus. */
export function Controls({ play, draft, isEnded, lifting: { lifted, lift } }: Props): VNode {
  const { presenter, link, next, isWaiting } = play;
  // The table speaks of the bet as it is being typed.
  const view =
    draft.atStake === play.view.bet ? play.view : { ...play.view, bet: draft.atStake, betDropped: false };
  const problem = draft.problem ?? problemOf(play.problem);
  const line = draft.progress === "held" ? say.howToSend() : lineOf(view, isWaiting, lifted);
  const { label, move = next, second } = offerOf(view, isWaiting, lifted);

  const press = (chosen: Move | null): void => {
    const bets = draft.commit();
    if (chosen && bets) presenter.press(...bets, chosen);
  };

  const newSettings = (
    <button type="button" class="button" onClick={() => link.newSettings()}>
      {say.newSettings()}
    </button>
  );
  const aboveLine =
    offersHints(play) && isInMidGame(view) ? (
      <Hint play={play} lift={lift} />
    ) : (
      <BetField
        draft={draft}
        limit={view.betLimit}
        isForNextGame={draft.isOpen && view.phase !== "betting"}
      />
    );

  return (
    <div class="controls">
      {isEnded ? withReview(play, newSettings) : aboveLine}
      <div class="stakes">
        <Problem id="bet-problem" text={problem} />
        {play.fittings.haggling?.(play)}
        {!problem && <p>{isEnded ? say.again() : line}</p>}
      </div>
      <BigButtons
        label={label}
        choice={!isWaiting && choicesOf(view).length > 0 && !foregone(view) && play.n}
        isWaiting={isWaiting}
        ready={isEnded ? play.canAgain : next !== null}
        onPress={isEnded ? () => presenter.again() : () => press(move)}
        second={second && { label: second.label, onPress: () => press(second.move) }}
      />
    </div>
  );
}
