import type { VNode } from "preact";
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../i18n/compiled/review-button.ts";
import type { Play } from "../../../table/stage.tsx";
import { CloseButton, showDialog } from "../../../ui/dialog.tsx";
import { type Place, ReviewOf } from "./review-note.tsx";
import type { Subject } from "./use-review.ts";

/** A dialog, so that an online player keeps their seat. It opens again when they come back from the replay. */
export function showReview(subject: Subject, place?: Place): void {
  showDialog(
    say.review(),
    <>
      <ReviewOf subject={subject} place={place} onReturn={(left) => showReview(subject, left)} />
      <CloseButton />
    </>,
  );
}

/** Sets Review beside another button of the end screen, if the match had choices. */
export function withReview({ view, header, link }: Play<DiceRollerView>, button: VNode): VNode {
  if (!view.houseRules || view.gamesSettled === 0) return button;
  return (
    <div class="with-review">
      <button type="button" class="button" onClick={() => showReview({ id: header.id, seat: link.seats[0] })}>
        {say.review()}
      </button>
      {button}
    </div>
  );
}
