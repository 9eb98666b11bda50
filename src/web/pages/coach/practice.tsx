/** Puzzles that set no score: new ones for ever, and a player's own mistakes again. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { explain } from "../../../core/refusal.ts";
import { TOPICS, topicOf } from "../../../games/dice-roller/coach.ts";
import { nextTopic, randomPuzzle } from "../../../games/dice-roller/puzzles.ts";
import type { DiceRollerMove } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/puzzle.ts";
import * as sayReview from "../../../i18n/compiled/review-note.ts";
import { useReview } from "../../games/dice-roller/review/use-review.ts";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import { daily } from "../../storage/daily.ts";
import { keyAt, movesAt } from "../../storage/replay-paths.ts";
import { currentDetour } from "../../table/replay-link.ts";
import { ownPosition, type Position, Puzzle } from "./puzzle.tsx";

const REMEMBERED = 20;

export function PracticeScreen(): VNode {
  const { practice } = useWatched(daily);
  const deal = (number: number): Position & { number: number; answer?: DiceRollerMove } => ({
    ...ownPosition(randomPuzzle(nextTopic(daily.value.practice))),
    number,
  });
  const [puzzle, setPuzzle] = useState(() => deal(1));
  const { view, players, number, answer } = puzzle;

  const note = (move: DiceRollerMove, isBest: boolean): void => {
    const topic = topicOf(view);
    daily.change((kept) => ({
      practice: { ...kept.practice, [topic]: [...kept.practice[topic], isBest].slice(-REMEMBERED) },
    }));
    setPuzzle({ ...puzzle, answer: move });
  };
  return (
    <Puzzle
      key={number}
      view={view}
      players={players}
      heading={say.practice()}
      note={say.practice()}
      answer={answer}
      onAnswer={note}
      nextLabel={say.next()}
      onNext={() => setPuzzle(deal(number + 1))}
    >
      <dl class="form" aria-label={say.lastTwenty()}>
        {TOPICS.map((topic) => (
          <div key={topic}>
            <dt>{say.topic({ topic })}</dt>
            <dd>
              {say.bestOf({ best: practice[topic].filter(Boolean).length, made: practice[topic].length })}
            </dd>
          </div>
        ))}
      </dl>
    </Puzzle>
  );
}

/** `id` names a match and one of its mistakes, as a replay's address does. The player's less costly ones follow. */
export function TryAgainScreen({ id }: { id: string }): VNode {
  const [subject] = useState(() => ({ id: keyAt(id)[0], key: keyAt(id) }));
  const [outcome] = useReview(subject);
  const [{ n, answer }, setState] = useState<{ n: number; answer?: DiceRollerMove }>({ n: movesAt(id) });
  const heading = sayReview.tryAgain();
  const lists = outcome && "reviews" in outcome ? outcome.reviews.map(({ mistakes }) => mistakes) : [];
  const own =
    lists
      .find((list) => list.some((mistake) => mistake.n === n))
      ?.filter(({ move }) => move.type !== "quit") ?? [];
  const at = own.findIndex((mistake) => mistake.n === n);
  const [mistake, following] = [own[at], own[at + 1]];

  if (!outcome)
    return (
      <Frame title={heading}>
        <Waiting>{sayReview.reading()}</Waiting>
      </Frame>
    );
  if ("reasons" in outcome || !mistake) {
    return (
      <Frame title={heading}>
        <Message heading={sayReview.failed()}>
          {"reasons" in outcome ? explain(outcome) || sayReview.noWorker() : say.noMistake()}
        </Message>
      </Frame>
    );
  }
  return (
    <Puzzle
      key={n}
      view={mistake.view}
      players={outcome.players}
      heading={heading}
      note={say.mistake({ number: at + 1, all: own.length })}
      answer={answer}
      onAnswer={(move) => setState({ n, answer: move })}
      nextLabel={following ? say.next() : say.toReview()}
      onNext={() =>
        following ? setState({ n: following.n }) : location.assign(linkTo(currentDetour()?.from ?? "history"))
      }
    />
  );
}
