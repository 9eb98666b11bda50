/** Holds the games' studies away from the page, where solving one would hold up a throw. */
import type { Plan } from "../../core/game.ts";
import { definitionOf } from "../../games/index.ts";
import { answerOf, type Question } from "./question.ts";

export type Letter = Plan & Question & { id: number };
export type Reply = { id: number; answer: unknown };

self.onmessage = ({ data }: MessageEvent<Letter>) => {
  answerOf(definitionOf(data.game), data.setup, data).then(
    (answer) => postMessage({ id: data.id, answer } satisfies Reply),
    // A rejection alone would not reach the page.
    reportError,
  );
};
