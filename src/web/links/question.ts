import type { Definition, Setup } from "../../core/game.ts";

/** A call of one of a study's functions, as plain data. */
export interface Question {
  name: string;
  args: unknown[];
}

/** Gives undefined if the study has no such function. */
export async function answerOf(game: Definition, setup: Setup, { name, args }: Question): Promise<unknown> {
  return Reflect.get(await game.study(setup), name)?.(...args);
}
