import type { Entrant } from "../../../../core/game.ts";
import { readName } from "../../../../core/names.ts";
import { attempt, Refusal } from "../../../../core/refusal.ts";
import { dailyPlan, dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import * as say from "../../../../i18n/compiled/daily.ts";
import { longDay } from "../../../../i18n/formats.ts";
import { newId } from "../../../../table/save.ts";
import { CAST, characterOf, computerNameOf } from "../../../pieces/characters/cast.ts";
import { ownPlayer, preferences } from "../../../platform/preferences.ts";
import { RIVAL } from "../../../platform/seats.ts";
import type { LocalTable } from "../../../table/local-table.ts";
import { unlessOvertaken } from "../../../table/local-table.ts";
import { ask } from "../../../ui/dialog.tsx";
import { dayAt } from "./days.ts";
import { catchUpDiary, diary } from "./diary.ts";

/** Seats today's match, unless the day has had its try. An earlier one that is unfinished is quit, after a question. */
export async function startToday(table: LocalTable): Promise<void> {
  await table.catchUp();
  await catchUpDiary();
  const today = dayAt(new Date());
  if (diary.value[today]) return;

  const old = table.latest.value;
  if (old && old.view.phase !== "over") {
    const day = longDay(dayOfMatch(old.header.id) ?? today);
    if (!(await ask(say.startInstead(), say.giveUpOld({ day }), say.start()))) return;
    if (!(await table.play({ type: "quit", seat: 0 }, old.n).then(() => true, unlessOvertaken))) return;
  }
  await table.start(dailyPlan(today, newId(), ...entrants()));
}

/** The player as the first window last knew them, and a rival who differs in looks and name. */
export function entrants(): [player: Entrant, rival: Entrant] {
  const { name, character } = ownPlayer();
  const own = characterOf(character);
  const computerCharacter = preferences.value.seats[RIVAL]?.computer.character;
  const rival =
    [characterOf(computerCharacter), ...CAST].find(
      (each) => each !== own && !(attempt(() => readName(computerNameOf(each), [name])) instanceof Refusal),
    ) ?? own;
  return [
    { name, character: own.id },
    { name: computerNameOf(rival), character: rival.id },
  ];
}
