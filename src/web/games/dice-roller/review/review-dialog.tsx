import * as say from "../../../../messages/compiled/review-button.ts";
import { CloseButton, showDialog } from "../../../ui/dialog.tsx";
import type { Place } from "./review-note.tsx";
import { ReviewOf } from "./review-note.tsx";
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
