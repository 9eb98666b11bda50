import type { VNode } from "preact";
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../messages/compiled/review-button.ts";
import type { Play } from "../../../stage/stage.tsx";
import { showReview } from "./review-dialog.tsx";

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
