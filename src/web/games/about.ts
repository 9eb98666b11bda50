/** What the pages need to know of a game. */

import type { FunctionComponent } from "preact";
import type { Form, Plan, View } from "../../core/game.ts";
import type { Invitation } from "../../online/protocol.ts";
import type { TableLink } from "../table/table-link.ts";
export interface Card extends Pick<Form, "path" | "title"> {
  /** It plays on this device. With a link, it shows that table instead. */
  Screen: FunctionComponent<{ link?: TableLink }>;
  Picture: FunctionComponent;
  blurb(): string;
}

export interface About<V extends View = View> {
  /** Home's card for each of the game's forms, in their order. */
  cards: readonly Card[];
  /** What an invitation offers, in a few words for each term. */
  terms(invitation: Invitation): string[];
  /** The first window of the form that is played online. */
  FirstWindow: FunctionComponent<{ start(plan: Plan): void }>;
  /** How a game that can be continued stands. Default: its stakes. */
  progress?(view: V): string;
}
