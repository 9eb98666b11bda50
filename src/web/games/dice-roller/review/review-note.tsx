import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownName } from "../../../../core/names.ts";
import { explain } from "../../../../core/refusal.ts";
import { topicOf } from "../../../../games/dice-roller/coach.ts";
import type { Mistake, Review } from "../../../../games/dice-roller/review.ts";
import { lessonOf, partsOf, summaryOf } from "../../../../games/dice-roller/review.ts";
import type { PairSeat } from "../../../../games/dice-roller/types.ts";
import { other } from "../../../../games/dice-roller/types.ts";
import { review as label } from "../../../../i18n/compiled/review-button.ts";
import * as say from "../../../../i18n/compiled/review-note.ts";
import { listed, roughly, signed } from "../../../../i18n/formats.ts";
import { Portrait } from "../../../pieces/characters/portrait.tsx";
import { FlatDie } from "../../../pieces/dice/cube.tsx";
import { linkTo } from "../../../platform/route.ts";
import type { GameKey } from "../../../storage/database.ts";
import { momentOf } from "../../../storage/replay-paths.ts";
import { beginDetour } from "../../../table/replay-link.ts";
import { ChoiceField } from "../../../ui/fields.tsx";
import { takeFocus } from "../../../ui/focus.ts";
import type { Findings, Outcome } from "./findings.ts";
import { type Subject, useReview } from "./use-review.ts";

/** A long match may have thousands of mistakes. */
const AT_ONCE = 60;

/** Where a reader was when they left for a puzzle or the replay. */
export interface Place {
  seat: PairSeat;
  n: number;
}

interface Props {
  subject: Subject;
  place?: Place;
  onReturn(place: Place): void;
}

/** A coach's note for each person at the table. */
export function ReviewOf(props: Props): VNode {
  const [outcome, retry] = useReview(props.subject);
  const isTold = outcome && "reviews" in outcome && outcome.games > 0;
  return (
    <div class="review">
      {/* It stays through every state, so that a screen reader hears the wait end. */}
      <div class="review-verdict" aria-live="polite">
        <Portrait character="owl" mood={outcome && !isTold ? "worried" : "waiting"} />
        <p>{verdictOn(outcome)}</p>
      </div>
      {isTold && <Figures {...props} findings={outcome} />}
      {outcome && "reasons" in outcome && (
        <>
          <p>{explain(outcome) || say.noWorker()}</p>
          <button type="button" class="button" onClick={retry}>
            {say.reload()}
          </button>
        </>
      )}
    </div>
  );
}

/** It holds for both seats, as one's luck is the other's bad luck. */
function verdictOn(outcome: Outcome | undefined): string {
  if (!outcome) return say.reading();
  if ("reasons" in outcome) return say.failed();
  if (outcome.games === 0) return say.noGame();
  const { luck, choices } = partsOf(outcome.reviews[0]);
  if (Math.abs(luck) === Math.abs(choices)) return say.level();
  return Math.abs(luck) > Math.abs(choices) ? say.byLuck() : say.byChoices();
}

function Figures({ subject, place, onReturn, findings }: Props & { findings: Findings }): VNode {
  const { people } = findings;
  const [seat, setSeat] = useState(
    place?.seat ?? people.find((each) => each === subject.seat) ?? people[0] ?? 0,
  );
  const review = findings.reviews[seat];
  const { made, best, mistakes } = review;
  const [shown, setShown] = useState(Math.max(AT_ONCE, mistakes.findIndex(({ n }) => n === place?.n) + 1));

  return (
    <>
      {people.length > 1 && (
        <ChoiceField<PairSeat>
          label={say.whose()}
          options={people}
          value={seat}
          nameOf={(each) => shownName(findings.reviews[each].name)}
          onChange={setSeat}
        />
      )}
      <Sum review={review} />
      <div class="review-count">
        <p>{summaryOf(review)[1]}</p>
        {made > 0 && <span style={{ "--share": best / made }} />}
      </div>
      {mistakes.length === 0 ? (
        made > 0 && <p>{say.flawless()}</p>
      ) : (
        <section>
          <h3>{say.another()}</h3>
          <ul>
            {mistakes.slice(0, shown).map((mistake) => (
              <Lesson
                key={mistake.n}
                mistake={mistake}
                game={findings.key}
                wasLeft={mistake.n === place?.n}
                onReturn={() => onReturn({ seat, n: mistake.n })}
              />
            ))}
          </ul>
          {shown < mistakes.length && (
            <button type="button" class="button" onClick={() => setShown(shown + AT_ONCE)}>
              {say.more({ left: mistakes.length - shown })}
            </button>
          )}
        </section>
      )}
    </>
  );
}

/** The parts of the gain, set as a sum. A screen reader hears it as a sentence. */
function Sum({ review }: { review: Review }): VNode {
  const { luck, choices } = partsOf(review);
  const term = (name: string, amount: number, sign = ""): VNode => (
    <span>
      <strong>{sign + signed(amount)}</strong> {name}
    </span>
  );
  return (
    <div>
      <p class="unseen">{summaryOf(review)[0]}</p>
      <p class="review-sum" aria-hidden="true">
        {term(say.luck(), luck)}
        {term(say.choices(), choices)}
        {term(say.result(), review.gain, "= ")}
      </p>
      <small>{say.howSplit()}</small>
    </div>
  );
}

/** What was best stays folded away, so that the choice can be tried again. */
function Lesson(props: { mistake: Mistake; game: GameKey; wasLeft: boolean; onReturn(): void }): VNode {
  const { mistake, game, wasLeft, onReturn } = props;
  const { n, view, move, cost } = mistake;
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (wasLeft) takeFocus(ref.current);
  }, []);
  const caption = (): string => lessonOf(mistake);
  const visit = (page: "history" | "again"): void => {
    const path = momentOf(game, n, page);
    beginDetour({ path, caption, label, name: say.back, onReturn });
    location.hash = linkTo(path);
  };
  const faces = view.throws[move.seat].at(-1) ?? [];
  const topic = move.type === "quit" ? "quit" : topicOf(view);
  return (
    <li>
      <span
        class="faces"
        role="img"
        aria-label={listed(faces, "and") || undefined}
        aria-hidden={faces.length === 0}
      >
        {faces.map((face, place) => (
          <FlatDie key={place} face={face} seat={move.seat} />
        ))}
      </span>
      <p>
        <strong>{say.cost({ cost: roughly(cost) })}</strong>{" "}
        <small>
          {say.where({
            game: view.gamesSettled + 1,
            topic,
            own: view.totals[move.seat],
            other: view.totals[other(move.seat)],
          })}
        </small>
      </p>
      {topic !== "quit" && (
        <button ref={ref} type="button" class="button" autofocus={wasLeft} onClick={() => visit("again")}>
          {say.tryAgain()}
        </button>
      )}
      <details>
        <summary>{say.showAnswer()}</summary>
        <p>{caption()}</p>
        <button type="button" class="button" onClick={() => visit("history")}>
          {say.inReplay()}
        </button>
      </details>
    </li>
  );
}
