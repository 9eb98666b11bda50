/** What History tells of one form of a game. A game gives only what differs from the defaults. */
import type { FunctionComponent } from "preact";
import type { View } from "../../core/game.ts";
import type { Seat } from "../../core/types.ts";
import type { GameEntry, Summary } from "../storage/entries.ts";

/** A record to be set. */
export interface Contest {
  name(): string;
  /** How to set it, for while nobody has. */
  task(): string;
  unit(values: { score: number }): string;
  /** What the table says when it is beaten. */
  news(values: { name: string; score: number; old: number }): string;
  best: "lowest" | "highest";
  /** What a seat achieved in a game, if it counts. */
  score(summary: Summary, seat: Seat): number | false | undefined;
}

/** A sketch on the entry of a match that has a settled game, which opens the whole chart. */
export interface Chart {
  title(): string;
  Sketch: FunctionComponent<{ game: GameEntry }>;
  Whole: FunctionComponent<{ game: GameEntry; report: object }>;
}

/** A coach's note on a game, behind a button on its entry. */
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
  /** The line under the headline, said of its winner. */
  score(game: GameEntry): string;
  /** What deleting it costs. */
  gone(game: GameEntry): string;
  contests: readonly Contest[];
  chart?: Chart;
  review?: ReviewButton;
  /** What an entry says in place of "Seeded", where the seed is an occasion's. */
  occasion?(game: GameEntry): string | undefined;
  /** What a replay says in place of the stakes, if anything. */
  caption?(view: View): string | undefined;
}
