import "./house.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { stakesAfter } from "../../../../games/dice-roller/commentary.ts";
import { choicesOf, foregone } from "../../../../games/dice-roller/house/choices.ts";
import {
  type DiceRollerRecord,
  type DiceRollerView,
  isInMidGame,
} from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { animate, isCalm } from "../../../platform/motion.ts";
import { BigButtons } from "../../../stage/big-buttons.tsx";
import { offersHints } from "../../../stage/hints.ts";
import { type Play, Stage } from "../../../stage/stage.tsx";
import { cue } from "../../../ui/sound/cue.ts";
import type { HouseParts } from "../house-parts.ts";
import { Match } from "../match.tsx";
import { progress } from "../progress.ts";
import { withReview } from "../review/review-button.tsx";
import { Hint } from "./hint.tsx";
import { useLifting } from "./lifting.tsx";
import { moodsAfter } from "./moods.ts";
import { useOutcome } from "./outcome.ts";
import { lineOf, offerOf, potOf, rulesInForce } from "./prompts.ts";
import { Tokens } from "./tokens.tsx";

const DOUBLE_MS = 650;

/** The table of a match with house rules or a length. */
export function HouseWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage link={link} progress={progress} houseRules={rulesInForce}>
      {(play) => <HouseMatch play={play} />}
    </Stage>
  );
}

function HouseMatch({ play }: { play: Play<DiceRollerView> }): VNode {
  const { view, next, isWaiting, landed } = play;
  const { lifted, lift, hand } = useLifting(play);
  const outcome = useOutcome(play);
  useLayoutEffect(() => {
    if (landed) actOut(landed as DiceRollerRecord);
  }, [landed]);

  const house: HouseParts = {
    moods: moodsAfter(play),
    task: view.phase === "choosing" || view.phase === "doubled" ? say.toChoose() : undefined,
    pot: potOf(view),
    hand,
    tokens: (seat) => <Tokens view={view} seat={seat} />,
    hint: offersHints(play) && isInMidGame(view) ? <Hint play={play} lift={lift} /> : undefined,
    line: (typed) => (typed.result ? stakesAfter(outcome, typed) : lineOf(typed, isWaiting, lifted)),
    buttons(typed, press): VNode {
      const { label, move = next, second } = offerOf(typed, isWaiting, lifted);
      return (
        <BigButtons
          label={label}
          choice={!isWaiting && choicesOf(view).length > 0 && !foregone(view) && play.n}
          isWaiting={isWaiting}
          ready={next !== null}
          onPress={() => move && press(move)}
          second={second && { label: second.label, onPress: () => press(second.move) }}
        />
      );
    },
    outcome,
    afterwards: (button) => withReview(play, button),
  };
  return <Match play={play} house={house} />;
}

/** Gives its moment to a move that throws nothing. */
function actOut(record: DiceRollerRecord): void {
  switch (record.type) {
    case "double": {
      cue("double");
      const swell = isCalm() ? { opacity: [1, 0.4, 1] } : { scale: [1, 1.35, 1], easing: "ease-in-out" };
      animate(document.querySelector(".pot"), swell, DOUBLE_MS);
      break;
    }
    case "take":
      cue("chink");
      break;
    default:
      // The dice, the coin and the payout act these out.
      record.type satisfies "bet" | "throw" | "keep" | "rethrow" | "flip" | "drop" | "quit";
  }
}
