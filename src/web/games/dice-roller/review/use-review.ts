import { useLayoutEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../core/refusal.ts";
import type { Seat } from "../../../../core/words.ts";
import * as why from "../../../../messages/compiled/archive-refusals.ts";
import { troubleOf } from "../../../storage/connection.ts";
import { type GameKey, getMoves, isSameKey, read } from "../../../storage/database.ts";
import { unsavedGames } from "../../../storage/unsaved.ts";
import type { Answer, Found, Question } from "./worker.ts";

/** A kept match to review. */
export interface Subject {
  id: string;
  /** Which copy of it. By default, the one that was played last. */
  key?: GameKey;
  /** Whose note comes first. */
  seat?: Seat;
}

export type Findings = Found & { key: GameKey };

export type Outcome = Findings | Pick<Refusal, "reasons">;

/** A player who comes back from the replay need not wait again. */
const found = new WeakMap<Subject, Findings>();

/** Gives nothing while it waits, and a way to try again. */
export function useReview(subject: Subject): [Outcome | undefined, () => void] {
  const [outcome, setOutcome] = useState<Outcome | undefined>(found.get(subject));
  useLayoutEffect(() => {
    if (outcome) return undefined;
    const leaving = new AbortController();
    examine(subject, leaving.signal).then((result) => {
      if ("reviews" in result) found.set(subject, result);
      setOutcome(result);
    });
    return () => leaving.abort();
  }, [subject, outcome]);
  return [outcome, () => setOutcome(undefined)];
}

async function examine(subject: Subject, signal: AbortSignal): Promise<Outcome> {
  let question: Question;
  try {
    question = await fetchMatch(subject);
  } catch (error) {
    return { reasons: [why.storageFails({ trouble: troubleOf(error) })] };
  }
  const answer = await ask(question, signal).catch(() => ({ reasons: [] }));
  return "reviews" in answer ? { ...answer, key: question[0]?.key as GameKey } : answer;
}

async function fetchMatch({ id, key }: Subject): Promise<Question> {
  const isWanted = (game: { key: GameKey }): boolean => (key ? isSameKey(game.key, key) : game.key[0] === id);
  const unsaved = unsavedGames().find(isWanted);
  if (unsaved) {
    const { key, header, moves } = unsaved;
    return [{ key, header, moveCount: moves.length, playedAt: Date.now() }, moves];
  }
  return read(async (tx) => {
    // A list sorts after every number.
    const copies = await tx.objectStore("games").getAll(IDBKeyRange.bound([id], [id, []]));
    const [row] = copies.filter(isWanted).sort((a, b) => b.playedAt - a.playedAt);
    return [row, row ? await getMoves(tx, row.key) : []];
  });
}

function ask(question: Question, signal: AbortSignal): Promise<Answer> {
  let worker: Worker | undefined;
  return new Promise<Answer>((resolve, reject) => {
    signal.throwIfAborted();
    signal.onabort = reject;
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(question);
  }).finally(() => worker?.terminate());
}
