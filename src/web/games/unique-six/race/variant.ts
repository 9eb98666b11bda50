import type { FunctionComponent, VNode } from "preact";
import type { Seat } from "../../../../core/words.ts";
import type { UniqueSixView } from "../../../../games/unique-six/words.ts";
import type { Moods } from "../../../stage/moods.ts";
import type { Play } from "../../../stage/stage.tsx";
import { FaceFields } from "../face-fields.tsx";
import { moodOf, speakerOf } from "../moods.ts";

/** The parts of a race's table that a house rule changes. */
export interface Variant {
  moods: Moods<UniqueSixView>;
  Fields: FunctionComponent<{ scene: Play<UniqueSixView>; seat: Seat }>;
  /** What the tray says of the last move, if not the usual. */
  news?(view: UniqueSixView): string | undefined;
  /** Lies in a corner of the tray. */
  aside?(play: Play<UniqueSixView>): VNode | false;
  /** In place of Roll and New Game, until the race is over. */
  buttons?(play: Play<UniqueSixView>, rollLabel: string): VNode;
}

export interface RaceProps {
  play: Play<UniqueSixView>;
  variant: Variant;
}

export const CLASSIC: Variant = { moods: { moodOf, speakerOf }, Fields: FaceFields };
