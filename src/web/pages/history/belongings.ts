/** What a backup holds besides games: the daily scores, and the class board that needs no server. */
import type { Belongings } from "../../../table/write-save.ts";
import { diary, forgetDays, restoreDays } from "../../games/dice-roller/daily/diary.ts";
import { useWatched } from "../../platform/watched.ts";
import { clearBoard, isBoardEmpty, mergeBoards, ownBoard, type StoredBoard } from "../../storage/board.ts";

/** Leaves out what is empty. */
export function ownBelongings(): Belongings<StoredBoard> {
  const [days, board] = [diary.value, ownBoard.value];
  return {
    ...(Object.keys(days).length > 0 && { daily: { version: 1, days } }),
    ...(!isBoardEmpty(board) && { board }),
  };
}

export function hasAny({ daily, board }: Belongings): boolean {
  return Boolean(daily || board);
}

export function useHasBelongings(): boolean {
  useWatched(diary);
  useWatched(ownBoard);
  return hasAny(ownBelongings());
}

/** Adds to what is here, and replaces none of it. Gives whether all of it is stored. */
export function restoreBelongings({ daily, board }: Belongings<StoredBoard>): boolean {
  const areDaysKept = !daily || restoreDays(daily.days);
  if (board) ownBoard.change((kept) => mergeBoards(kept, board));
  return areDaysKept && (!board || ownBoard.isKept);
}

export function forgetBelongings({ daily }: Belongings): void {
  if (daily) forgetDays();
  // An empty board may have a damaged one set aside, with pupils' names in it.
  clearBoard();
}
