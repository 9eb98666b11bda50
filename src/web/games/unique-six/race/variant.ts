import type { FunctionComponent, VNode } from "preact";
import type { Seat } from "../../../../core/words.ts";
import type { UniqueSixView } from "../../../../games/unique-six/words.ts";
import * as say from "../../../../messages/compiled/race.ts";
import { Watched } from "../../../platform/watched.ts";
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
  /** In place of Roll and New Game, until the race is over. */
  buttons?(play: Play<UniqueSixView>, rollLabel: string): VNode;
}

export interface RaceProps {
  play: Play<UniqueSixView>;
  variant: Variant;
}

export const CLASSIC: Variant = { moods: { moodOf, speakerOf }, Fields: FaceFields };

export const CLASSIC_RULES = [say.ruleTurns, say.ruleOwn, say.ruleWin, say.ruleStart];

/** What Rules shows. The frame stands before its table is known. */
export const rulesInForce = new Watched(CLASSIC_RULES);
