import "./daily.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DAILY, dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import { diceRoller } from "../../../../games/dice-roller/definition.ts";
import type { DiceRollerView } from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../i18n/compiled/daily.ts";
import { streak, title } from "../../../../i18n/compiled/daily-link.ts";
import { longDay, signed } from "../../../../i18n/formats.ts";
import { Portrait } from "../../../pieces/characters/portrait.tsx";
import { useWatched } from "../../../platform/watched.ts";
import { Frame } from "../../../shell/frame.tsx";
import { NotLoaded, useIsSlow, Waiting } from "../../../shell/message.tsx";
import { storageChanged } from "../../../storage/tabs.ts";
import { LocalTable, unlessOvertaken } from "../../../table/local-table.ts";
import type { Step } from "../../../table/table-link.ts";
import { BigButton } from "../../../ui/big-button.tsx";
import { DailyTable } from "./daily-table.tsx";
import { bestScore, type Days, dayAt, streakOn } from "./days.ts";
import { catchUpDiary, diary, noteMatch } from "./diary.ts";
import { Result } from "./result.tsx";
import { entrants, startToday } from "./start.ts";

/** The day's invitation, its table, or its result. */
export function DailyScreen(): VNode {
  const [table] = useState(() => new LocalTable(diceRoller, DAILY.slot));
  const [state, setState] = useState<"opening" | "open" | "starting" | "failed">("opening");
  // Midnight takes nobody from their table, or from the result that they have just played for.
  const [seatedAt, sit] = useState<string>();
  const [endedDay, setEndedDay] = useState<string>();
  const step = useWatched(table.latest);
  const days = useWatched(diary);
  const change = useWatched(storageChanged);
  const isSlow = useIsSlow(state === "opening");

  const fail = (): void => setState("failed");
  const open = (): void => setState("open");
  useLayoutEffect(() => table.latest.watch((next) => next && follow(table, next)), [table]);
  useLayoutEffect(
    () =>
      void catchUpDiary()
        .then(() => table.catchUp())
        .then(open, fail),
    [change],
  );

  const today = dayAt(new Date());
  const dayOnTable = step && dayOfMatch(step.header.id);
  const unfinished = step?.view.phase === "over" ? null : step;
  const isSeated = step && (step.header.id === seatedAt || (unfinished && dayOnTable === today));
  useLayoutEffect(() => {
    if (isSeated) sit(step.header.id);
  }, [isSeated, step?.header.id]);

  if (state === "failed") return <NotLoaded />;
  if (isSeated && step.n > 0) {
    const leave = (): void => {
      setEndedDay(dayOnTable ?? undefined);
      sit(undefined);
    };
    return <DailyTable key={step.header.id} table={table} step={step} onDone={leave} />;
  }
  if (state === "opening") {
    return <Frame title={title()}>{isSlow && <Waiting>{say.looking()}</Waiting>}</Frame>;
  }

  const start = (): void => {
    setState("starting");
    setEndedDay(undefined);
    startToday(table).then(open, fail);
  };
  const day = endedDay ?? today;
  const attempt = isSeated ? undefined : days[day];
  return (
    <Frame title={title()}>
      <div class={attempt ? "daily played" : "daily"}>
        <hgroup>
          <h2>{longDay(day)}</h2>
          <Standing days={days} day={day} />
        </hgroup>
        {attempt ? (
          <Result key={attempt.id} day={day} attempt={attempt} run={streakOn(days, day)} />
        ) : (
          <Invitation />
        )}
        {unfinished && dayOnTable && !isSeated && (
          <button type="button" class="button" onClick={() => sit(unfinished.header.id)}>
            {say.finish({ day: longDay(dayOnTable) })}
          </button>
        )}
        {days[today] && !isSeated ? (
          <p>{say.tomorrow()}</p>
        ) : (
          <BigButton label={say.start()} ready={state === "open" && !isSeated} onPress={start} />
        )}
      </div>
    </Frame>
  );
}

/** Notes every step. The bet is the match's first move, and is made here even if a reload came between. */
function follow(table: LocalTable, { header, view, n }: Step): void {
  noteMatch(header.id, view as DiceRollerView);
  if (n === 0) table.play({ type: "bet", seat: 0, amount: DAILY.bet }, 0).catch(unlessOvertaken);
}

function Standing({ days, day }: { days: Days; day: string }): VNode {
  const [run, best] = [streakOn(days, day), bestScore(days)];
  return (
    <p>
      {run > 0 && <span>{streak({ days: run })}</span>}{" "}
      {best !== undefined && <span>{say.best({ gain: signed(best) })}</span>}
    </p>
  );
}

function Invitation(): VNode {
  return (
    <>
      <div class="tray">
        {entrants().map(({ character }, seat) => (
          <Portrait key={seat} character={character} seat={seat} mood="hopeful" />
        ))}
      </div>
      <div class="card">
        <h3>{say.pitch()}</h3>
        <ul class="daily-terms">
          <li>{say.terms(DAILY)}</li>
          <li>{say.rival()}</li>
          <li>{say.score()}</li>
        </ul>
      </div>
    </>
  );
}
