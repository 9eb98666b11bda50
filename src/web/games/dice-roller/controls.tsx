import type { VNode } from "preact";
import type { Move } from "../../../core/types.ts";
import { choicesOf, foregone } from "../../../games/dice-roller/choices.ts";
import { adviceInWords } from "../../../games/dice-roller/coach.ts";
import { type DiceRollerMove, type DiceRollerView, isInMidGame } from "../../../games/dice-roller/types.ts";
import * as sayDiceRollerChoices from "../../../i18n/compiled/dice-roller-choices.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { joined } from "../../../i18n/formats.ts";
import type { Play } from "../../table/stage.tsx";
import { offersHints, useHint } from "../../table/use-hint.ts";
import { announcement } from "../../ui/announcer.tsx";
import { BigButtons } from "../../ui/big-button.tsx";
import { Problem, problemOf } from "../../ui/fields.tsx";
import { type BetDraft, BetField } from "./bet.tsx";
import type { Lifting } from "./lifting.tsx";
import { lineOf, offerOf } from "./prompts.ts";
import { withReview } from "./review/review.tsx";

interface ControlsProps {
  play: Play<DiceRollerView>;
  draft: BetDraft;
  isEnded: boolean;
  lifting: Lifting;
}

/** The bet, the line on what is at stake, and the one big button, which keeps its place and the focus. */
export function Controls({ play, draft, isEnded, lifting: { lifted, lift } }: ControlsProps): VNode {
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
      {isEnded ? withReview(play, newSettings) : (play.extras.question ?? aboveLine)}
      <div class="stakes">
        <Problem id="bet-problem" text={problem} />
        {play.extras.haggling?.(play)}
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

interface HintProps {
  play: Play<DiceRollerView>;
  lift(places: readonly number[]): void;
}

/** The best choice, one press away. */
export function Hint({ play, lift }: HintProps): VNode {
  const { view, header, next } = play;
  const isReady = next !== null && choicesOf(view).length > 0;
  const [given, ask] = useHint(play, (ranking) => {
    const best = ranking[0]?.move as DiceRollerMove | undefined;
    if (best && view.phase === "choosing") lift(best.type === "rethrow" ? best.dice : []);
    announcement.set(hintOf(view));
  });

  const note = header.setup.hinted ? sayDiceRollerChoices.isHinted() : sayDiceRollerChoices.hintCosts();
  return (
    <div class="hint">
      {!given && (
        <button
          type="button"
          class="button"
          aria-disabled={!isReady}
          aria-describedby="hint"
          onClick={() => isReady && ask()}
        >
          {sayDiceRollerChoices.hint()}
        </button>
      )}
      <p id="hint">{given === undefined ? note : <strong>{hintOf(view)}</strong>}</p>
    </div>
  );
}

function hintOf(view: DiceRollerView): string {
  return joined(...adviceInWords(view));
}
