/** Asks a table's study. Under house rules a worker answers, or the page itself where no worker runs. */
import { computerAt, nextMove, type View } from "../../core/game.ts";
import type { Study } from "../../core/study.ts";
import type { Move } from "../../core/words.ts";
import { answerOf, type Question } from "./question.ts";
import type { Letter, Reply } from "./study-worker.ts";
import type { Step } from "./table-link.ts";

type Table = Pick<Step, "definition" | "header">;
type Call<F> = Extract<F, (...args: never[]) => unknown>;

/** Calls a function of a study by its name. One that a study may lack may give undefined. */
export type Ask<S> = <Name extends keyof S & string>(
  name: Name,
  ...args: Parameters<Call<S[Name]>>
) => Promise<ReturnType<Call<S[Name]>> | Extract<S[Name], undefined>>;

/** Null once it has failed. */
let worker: Worker | null | undefined;
let lastId = 0;
const unanswered = new Map<number, (reply: Reply | null) => void>();

export function studyOf<S = Study<View>>(table: Table): Ask<S> {
  return ((name, ...args) => ask(table, { name, args })) as Ask<S>;
}

/** What the computer does for the seat that is waited for. */
export async function computerChoice(step: Step): Promise<Move | null> {
  const level = computerAt(step.header.setup, step.view.turn) ?? "perfect";
  return (await studyOf(step)("choose", step.view, level)) ?? nextMove(step);
}

async function ask({ definition, header: { game, setup } }: Table, question: Question): Promise<unknown> {
  const reply = setup.houseRules && (await post({ id: ++lastId, game, setup, ...question }));
  return reply ? reply.answer : answerOf(definition, setup, question);
}

function post(letter: Letter): Promise<Reply | null> {
  if (worker === undefined) worker = startWorker();
  return new Promise((resolve) => {
    if (!worker) return resolve(null);
    unanswered.set(letter.id, resolve);
    worker.postMessage(letter);
  });
}

function startWorker(): Worker | null {
  try {
    const started = new Worker(new URL("./study-worker.ts", import.meta.url), { type: "module" });
    started.onmessage = ({ data }: MessageEvent<Reply>) => {
      unanswered.get(data.id)?.(data);
      unanswered.delete(data.id);
    };
    started.onerror = (event) => {
      event.preventDefault();
      started.terminate();
      worker = null;
      for (const answer of unanswered.values()) answer(null);
      unanswered.clear();
    };
    return started;
  } catch {
    return null;
  }
}
