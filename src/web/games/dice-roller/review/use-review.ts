import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../core/types.ts";
import { inWorker } from "../../../platform/in-worker.ts";
import { isSameKey } from "../../../storage/database.ts";
import { unsavedGames } from "../../../storage/slots.ts";
import type { Findings, Outcome, Question, reviewMatch } from "./findings.ts";

/** A kept match to review, and whose note comes first. */
export type Subject = Pick<Question, "id" | "key"> & { seat?: Seat };

/** A player who comes back from the replay need not wait again. */
const found = new WeakMap<Subject, Findings>();

/** Gives nothing while it waits, and a way to try again. */
export function useReview(subject: Subject): [Outcome | undefined, () => void] {
  const [outcome, setOutcome] = useState<Outcome | undefined>(found.get(subject));
  useLayoutEffect(() => {
    if (outcome) return undefined;
    const leaving = new AbortController();
    inWorker<{ reviewMatch: typeof reviewMatch }, Outcome>(
      (jobs) => jobs.reviewMatch(questionOn(subject)),
      leaving.signal,
    )
      .catch((): Outcome => ({ reasons: [] }))
      .then((result) => {
        if ("reviews" in result) found.set(subject, result);
        if (!leaving.signal.aborted) setOutcome(result);
      });
    return () => leaving.abort();
  }, [subject, outcome]);
  return [outcome, () => setOutcome(undefined)];
}

function questionOn({ id, key }: Subject): Question {
  const game = unsavedGames().find((each) => (key ? isSameKey(each.key, key) : each.header.id === id));
  return game ? { id, key: game.key, unsaved: { ...game.header, moves: game.moves } } : { id, key };
}
