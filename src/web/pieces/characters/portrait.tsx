import type { VNode } from "preact";
import * as lines from "../../../i18n/compiled/character-lines.ts";
import { characterOf } from "./cast.ts";
import type { Mood, Reaction } from "./character.ts";

interface Expression {
  /** The left eye's brow, or its lid if it is shut. The right one is its mirror image. */
  brow: string;
  /** How tall an open eye is. */
  eye: number;
  mouth: string;
  isMouthOpen?: true;
}

const EXPRESSIONS: Record<Mood, Expression> = {
  waiting: { brow: "", eye: 5.5, mouth: "M44 78q6 4 12 0" },
  hopeful: { brow: "M28 42q5-4 11-2", eye: 6.5, mouth: "M42 77q8 8 16 0" },
  worried: { brow: "m27 45 12-4", eye: 6, mouth: "M42 80q3-3 5.5 0t5.5 0 5 0" },
  delighted: { brow: "M27 56q7-11 14 0", eye: 0, mouth: "M42 77h16q-1 9-8 9t-8-9z", isMouthOpen: true },
  dismayed: { brow: "M27 54q7 6 14 0M28 46l10-4", eye: 0, mouth: "M43 82q7-7 14 0" },
};

const DROPS: Partial<Record<Mood, string>> = {
  worried: "M88 30q-8 11 0 13 8-2 0-13",
  dismayed: "M28 60q-7 10 0 12 7-2 0-12",
};

const CROWN = "m36 29-3-23 11 9 9-15 6 16 12-6-6 22q-14-5-29-3z";

interface PortraitProps {
  character: string | undefined;
  /** Decides the stand-in for a character that is not known. */
  seat?: number;
  mood?: Mood;
  isCrowned?: boolean;
}

export function Portrait({ character, seat, mood = "waiting", isCrowned }: PortraitProps): VNode {
  const { head, front, ink = "#241a2e" } = characterOf(character, seat).drawing;
  const { brow, eye, mouth, isMouthOpen } = EXPRESSIONS[mood];
  const half = (
    <>
      <ellipse cx="24" cy="67" rx="6" ry="3.5" fill="#ff4f6d" stroke="none" opacity=".3" />
      <path d={brow} />
    </>
  );
  return (
    <svg
      class="portrait"
      viewBox="0 0 100 100"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {head}
      <g fill="none" stroke={ink} stroke-width="3.2">
        {half}
        <g transform="matrix(-1 0 0 1 100 0)">{half}</g>
        <path d={mouth} fill={isMouthOpen ? ink : "none"} />
      </g>
      {eye > 0 && (
        <g class="eyes" fill={ink}>
          <ellipse cx="34" cy="54" rx="5" ry={eye} />
          <ellipse cx="66" cy="54" rx="5" ry={eye} />
          <path d="M35.5 51.5h0m32 0h0" stroke="#fff" stroke-width="3.5" />
        </g>
      )}
      {front}
      <path d={DROPS[mood]} fill="#bfe6ff" stroke="#3f8fd0" />
      {isCrowned && <path d={CROWN} fill="#ffd04b" stroke="#8a5a00" stroke-width="2" />}
    </svg>
  );
}

interface lineOfProps {
  character: string;
  mood: Mood | Reaction;
  isAlone: boolean;
  /** Counts up through the character's lines for this mood. */
  turn: number;
}

/** Lines are keyed as "foxWaiting1". Where they need an opponent, "foxAloneWaiting1" serves a solo game. */
export function lineOf({ character, mood, isAlone, turn }: lineOfProps): string | undefined {
  const keyed = (start: string): (() => string)[] =>
    Object.entries(lines).flatMap(([key, line]) => (key.toLowerCase().startsWith(start) ? line : []));
  const alone = isAlone ? keyed(`${character}alone${mood}`) : [];
  const choice = alone.length > 0 ? alone : keyed(character + mood);
  return choice[turn % choice.length]?.();
}

export function Speech(props: lineOfProps): VNode {
  return (
    <p class="speech" aria-hidden="true">
      {lineOf(props)}
    </p>
  );
}
