/** How History describes one form of a game, such as the race. A game gives only what differs from the defaults. */
import type { FunctionComponent } from "preact";
import type { View } from "../../core/game.ts";
import type { Seat } from "../../core/types.ts";
import type { GameEntry, Summary } from "../storage/entries.ts";

/** A record that players can set, such as the fewest rolls. */
export interface Contest {
  name(): string;
  /** How to set it. Shown while nobody holds it. */
  task(): string;
  unit(values: { score: number }): string;
  /** What the table says when it is beaten. */
  news(values: { name: string; score: number; old: number }): string;
  best: "lowest" | "highest";
  /** What a seat achieved in a game, if it counts. */
  score(summary: Summary, seat: Seat): number | false | undefined;
}

/** A small chart on a match's entry, once a game is settled. A press on it opens the whole chart. */
export interface Chart {
  title(): string;
  Sketch: FunctionComponent<{ game: GameEntry }>;
  Whole: FunctionComponent<{ game: GameEntry; report: object }>;
}

/** A button on an entry that opens the game's review. */
export interface ReviewButton {
  label(): string;
  isFor(game: GameEntry): boolean;
  show(game: GameEntry): void;
}

export interface HistoryDetails {
  /** The form's name on an entry, and in the choice of what to list. Default: its title. */
  name(): string;
  kind(): string;
  /** Default: "Bo beat Ann". */
  headline(game: GameEntry): string;
  /** The line under the headline, with the winner's score. */
  score(game: GameEntry): string;
  /** What is lost by deleting it, for the question before that. */
  gone(game: GameEntry): string;
  contests: readonly Contest[];
  chart?: Chart;
  review?: ReviewButton;
  /** What an entry says in place of "Seeded", such as "Daily match". */
  occasion?(game: GameEntry): string | undefined;
  /** What a replay says in place of the stakes, if anything. */
  caption?(view: View): string | undefined;
}
