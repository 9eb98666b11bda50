/** What the pages need to know of a game. Home loads this at once, so what only one page needs is fetched by a function. */
import type { FunctionComponent } from "preact";
import type { View } from "../../core/game.ts";

export interface Card {
  Picture: FunctionComponent;
  blurb(): string;
}

export interface About<V extends View = View> {
  /** Home's card for each of the game's forms, in their order. */
  cards: readonly Card[];
  /** How a game that can be continued stands. Default: its stakes. */
  progress?(view: V): string;
}
