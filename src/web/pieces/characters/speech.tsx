import type { VNode } from "preact";
import * as lines from "../../../messages/compiled/character-lines.ts";
import type { Mood, Reaction } from "./character.ts";

interface Props {
  character: string;
  mood: Mood | Reaction;
  isAlone: boolean;
  /** Counts up through the character's lines for this mood. */
  turn: number;
}

/** Lines are keyed as "foxWaiting1". Where they need an opponent, "foxAloneWaiting1" serves a solo game. */
export function lineOf({ character, mood, isAlone, turn }: Props): string | undefined {
  const keyed = (start: string): (() => string)[] =>
    Object.entries(lines).flatMap(([key, line]) => (key.toLowerCase().startsWith(start) ? line : []));
  const alone = isAlone ? keyed(`${character}alone${mood}`) : [];
  const choice = alone.length > 0 ? alone : keyed(character + mood);
  return choice[turn % choice.length]?.();
}

export function Speech(props: Props): VNode {
  return (
    <p class="speech" aria-hidden="true">
      {lineOf(props)}
    </p>
  );
}
