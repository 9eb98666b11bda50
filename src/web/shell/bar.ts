import type { VNode } from "preact";
import type { Action } from "../ui/action.ts";

/** What the game inside a frame adds to the bar on top. */
export interface Bar {
  progress?: string;
  note?: string;
  news?: VNode;
  actions?: Action[];
  /** The house rules in force, which Rules adds to the game's own. */
  houseRules?: string[];
}
