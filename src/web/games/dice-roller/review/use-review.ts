import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "../../../../core/types.ts";
import { isSameKey } from "../../../storage/database.ts";
import { unsavedGames } from "../../../storage/slots.ts";
import type { Findings, Outcome, Question } from "./findings.ts";

/** A kept match to review, and whose note comes first. */
export type Subject = Pick<Question, "id" | "key"> & { seat?: Seat };

/** A player who comes back from the replay need not wait again. */
const found = new WeakMap<Subject, Findings>();

/** Gives nothing while it waits, and a way to try again. */
export function useReview(subject: Subject): [Outcome | undefined, () => void] {
  const [outcome, setOutcome] = useState<Outcome | undefined>(found.get(subject));
  useLayoutEffect(() => {
    if (outcome) return undefined;
    const worker = new Worker(new URL("./findings.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
      if ("reviews" in data) found.set(subject, data);
      setOutcome(data);
    };
    worker.onerror = () => setOutcome({ reasons: [] });
    worker.postMessage(questionOn(subject));
    return () => worker.terminate();
  }, [subject, outcome]);
  return [outcome, () => setOutcome(undefined)];
}

function questionOn({ id, key }: Subject): Question {
  const game = unsavedGames().find((each) => (key ? isSameKey(each.key, key) : each.header.id === id));
  return game ? { id, key: game.key, unsaved: { ...game.header, moves: game.moves } } : { id, key };
}
