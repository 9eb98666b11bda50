/** Checks and reviews a match away from the page, which a long one would freeze. */
import { computerAt } from "../../../../core/game.ts";
import { attempt, Refusal } from "../../../../core/refusal.ts";
import { type Review, review } from "../../../../games/dice-roller/house/review.ts";
import {
  type DiceRollerMove,
  type DiceRollerView,
  type Pair,
  type PairSeat,
  SEATS,
} from "../../../../games/dice-roller/words.ts";
import { eachView } from "../../../../table/views.ts";
import { checkStored } from "../../../storage/check.ts";

export type Question = Parameters<typeof checkStored>;

export interface Found {
  games: number;
  /** The seats that the computer did not play. */
  people: PairSeat[];
  reviews: Pair<Review>;
}

export type Answer = Found | Pick<Refusal, "reasons">;

self.onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));

function answer(stored: Question): Answer {
  const table = attempt(() => checkStored(...stored));
  if (table instanceof Refusal) return { reasons: table.reasons };
  const save = table.save();
  return {
    games: (table.view() as DiceRollerView).gamesSettled,
    people: SEATS.filter((seat) => !computerAt(save.setup, seat)),
    reviews: review(save.moves as DiceRollerMove[], eachView(save) as Iterable<DiceRollerView>),
  };
}
