/** Reads, checks and reviews a match. It runs in the worker, as a long match would freeze the page. */

import { computerAt, type Entrant } from "../../../../core/game.ts";
import { Refusal } from "../../../../core/refusal.ts";
import { type Review, review } from "../../../../games/dice-roller/review.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  type Pair,
  type PairSeat,
  SEATS,
} from "../../../../games/dice-roller/types.ts";
import * as why from "../../../../i18n/compiled/archive-refusals.ts";
import { eachView, replay } from "../../../../table/replay.ts";
import type { Save } from "../../../../table/save.ts";
import { type GameKey, getCopies, openStored, read, troubleOf } from "../../../storage/database.ts";

export interface Question {
  id: string;
  /** Which copy of the match. By default, the one that was played last. */
  key?: GameKey;
  /** The match itself, where storage has failed to keep it. */
  unsaved?: Save;
}

export interface Findings {
  key: GameKey;
  games: number;
  players: Entrant[];
  /** The seats that the computer did not play. */
  people: PairSeat[];
  reviews: Pair<Review>;
}

export type Outcome = Findings | Pick<Refusal, "reasons">;

export function reviewMatch(question: Question): Promise<Outcome> {
  return examine(question).catch(failure);
}

async function examine({ id, key: given, unsaved }: Question): Promise<Outcome> {
  const key = given ?? (await latestCopy(id));
  const table = unsaved ? replay(unsaved) : await openStored(key);
  const save = table.save();
  return {
    key,
    games: (table.view() as DiceRollerView).gamesSettled,
    players: save.setup.players,
    people: SEATS.filter((seat) => !computerAt(save.setup, seat)),
    reviews: review(save.moves as DiceRollerMove[], eachView(save) as Iterable<DiceRollerView>),
  };
}

async function latestCopy(id: string): Promise<GameKey> {
  const copies = await read((tx) => getCopies(tx, id));
  return copies.sort((a, b) => b.playedAt - a.playedAt)[0]?.key ?? [id, 0];
}

function failure(error: unknown): Outcome {
  return {
    reasons: error instanceof Refusal ? error.reasons : [why.storageFails({ trouble: troubleOf(error) })],
  };
}
