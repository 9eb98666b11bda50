import type { VNode } from "preact";

export type Mood = "waiting" | "hopeful" | "worried" | "delighted" | "dismayed";

/** What a character has just done or suffered. Its line then speaks of that, whatever its mood. */
export type Reaction = "doubling" | "taking" | "dropping" | "lucky" | "bust";

export interface Character {
  /** Saves hold this, so it never changes. */
  id: string;
  name(): string;
  drawing: Drawing;
}

/**
 * A head on a grid of 100 by 100. The family's eyes, brows and mouth are drawn on top of it,
 * around (34, 54), (66, 54) and (50, 76), so that every character has every mood.
 */
export interface Drawing {
  head: VNode;
  /** Drawn over the eyes and mouth: a nose, a beak, whiskers. */
  front?: VNode;
  /** The colour of eyes and mouth, where dark would not show. */
  ink?: string;
}
