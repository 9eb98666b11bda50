/** What the pages need to know of a game. Home loads this at once, so what only one page needs is fetched by a function. */

import type { FunctionComponent } from "preact";
import type { Form, Plan, View } from "../../core/game.ts";
import type { Invitation } from "../../referee/protocol.ts";
import type { Chronicle } from "./chronicle.ts";
export interface Card extends Pick<Form, "path" | "title"> {
  Picture: FunctionComponent;
  blurb(): string;
}

export interface About<V extends View = View> {
  /** Home's card for each of the game's forms, in their order. */
  cards: readonly Card[];
  /** What Home offers after all the games, such as a daily match. */
  Extra?: FunctionComponent;
  /** What an invitation offers, in a few words for each term. */
  terms(invitation: Invitation): string[];
  /** The first window of the form that is played online. */
  firstWindow(): Promise<FunctionComponent<{ start(plan: Plan): void }>>;
  /** Its cards on the odds page. */
  lessons?: readonly (() => Promise<FunctionComponent>)[];
  /** How a game that can be continued stands. Default: its stakes. */
  progress?(view: V): string;
  /** What History tells of each form, in their order. */
  history?(): Promise<{ chronicles: readonly Partial<Chronicle>[] }>;
}
