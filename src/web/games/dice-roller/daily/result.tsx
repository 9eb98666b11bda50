import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DAILY } from "../../../../games/dice-roller/daily.ts";
import * as say from "../../../../i18n/compiled/daily.ts";
import { signed } from "../../../../i18n/formats.ts";
import { linkTo } from "../../../platform/route.ts";
import { copyField } from "../../../ui/copy.ts";
import { type Place, ReviewNote } from "../review/review-note.tsx";
import { useReview } from "../review/use-review.ts";
import type { Attempt } from "./days.ts";
import { linesToShare } from "./share.ts";

interface Props {
  day: string;
  attempt: Attempt;
  /** The streak, with this day. */
  run: number;
}

/** Where the player left the review for the replay. */
let left: Place | undefined;

/** A day that has had its try: its score, and its review for as long as History has the match. */
export function Result({ day, attempt: { id, gain }, run }: Props): VNode {
  const [subject] = useState({ id });
  const [outcome, retry] = useReview(subject);
  useLayoutEffect(() => {
    if (outcome) left = undefined;
  }, [outcome]);
  const review = outcome && "reviews" in outcome ? outcome.reviews[0] : undefined;
  const address = location.origin + location.pathname + linkTo(DAILY.slot);

  return (
    <>
      {typeof gain === "number" ? (
        <div class="card">
          <p class="daily-score">
            <span>
              <strong>{signed(gain)}</strong> {say.gained()}
            </span>{" "}
            {review && (
              <span>
                <strong>{say.outOf(review)}</strong> {say.choseBest()}
              </span>
            )}
          </p>
          <Share text={linesToShare({ day, gain, run, review, address })} />
        </div>
      ) : (
        <p class="card">{say.noScore()}</p>
      )}
      {gain !== undefined && (
        <section class="card" aria-labelledby="review">
          <h2 id="review" class="unseen">
            {say.review()}
          </h2>
          <ReviewNote
            subject={subject}
            outcome={outcome}
            retry={retry}
            place={left}
            onReturn={(place) => (left = place)}
          />
        </section>
      )}
    </>
  );
}

function Share({ text }: { text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  const told = isCopied ? say.copied : say.copyByHand;
  return (
    <>
      <textarea ref={field} aria-label={say.toShare()} readOnly rows={4} value={text} />
      <button
        type="button"
        class="button go"
        aria-live="polite"
        onClick={() => copyField(field.current).then(setCopied)}
      >
        {isCopied === undefined ? say.share() : told()}
      </button>
    </>
  );
}
