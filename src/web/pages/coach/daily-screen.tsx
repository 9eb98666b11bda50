/** Today's five: the next puzzle that has no answer, and then the day's result. */
import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { puzzlesOf } from "../../../games/dice-roller/puzzles.ts";
import type { DiceRollerMove } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/daily.ts";
import { next } from "../../../i18n/compiled/puzzle.ts";
import { grouped, longDay, signed } from "../../../i18n/formats.ts";
import { spoken } from "../../../i18n/language.ts";
import { linkTo } from "../../platform/route.ts";
import { useToday } from "../../platform/today.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import {
  type Answer,
  type Days,
  daily,
  dayAfter,
  dayToPlay,
  noteAnswer,
  PUZZLES_A_DAY,
  scoreOn,
  streakOn,
} from "../../storage/daily.ts";
import { BigButton } from "../../ui/big-button.tsx";
import { copyField } from "../../ui/copy.ts";
import { Problem } from "../../ui/fields.tsx";
import { ownPosition, Puzzle } from "./puzzle.tsx";

const WEEKS_SHOWN = 4;

export function DailyScreen(): VNode {
  const today = useToday();
  const { days } = useWatched(daily);
  const shown = useRef<string>(undefined);
  const [, redraw] = useState({});
  shown.current = dayToPlay(days, today, shown.current);
  const toToday = (): void => {
    shown.current = today;
    redraw({});
  };
  return (
    <Five
      key={shown.current}
      day={shown.current}
      days={days}
      toToday={shown.current < today ? toToday : undefined}
    />
  );
}

interface Props {
  day: string;
  days: Days;
  /** Given while the day is yesterday. */
  toToday: (() => void) | undefined;
}

function Five({ day, days, toToday }: Props): VNode {
  const answers = days[day]?.answers ?? [];
  const positions = useMemo(() => puzzlesOf(day).map(ownPosition), [day]);
  const [wanted, show] = useState(answers.length);
  // Another tab may have deleted the answers.
  const shown = Math.min(wanted, answers.length);
  const position = positions[shown];
  if (!position) return <Result day={day} days={days} toToday={toToday} show={show} />;

  const given = answers[shown];
  const isLast = answers.length === PUZZLES_A_DAY;
  return (
    <Puzzle
      key={shown}
      {...position}
      heading={say.title()}
      note={say.puzzle({ number: shown + 1 })}
      answer={given && ({ ...given, type: given.move, seat: 0 } as DiceRollerMove)}
      onAnswer={(move, isBest) =>
        noteAnswer(day, shown, {
          move: move.type,
          ...("dice" in move && { dice: move.dice }),
          isBest,
          at: Date.now(),
        } as Answer)
      }
      nextLabel={isLast ? say.toScore() : next()}
      onNext={() => show(answers.length)}
    />
  );
}

function Result({ day, days, toToday, show }: Props & { show(puzzle: number): void }): VNode {
  const answers = days[day]?.answers ?? [];
  const score = say.score({ best: scoreOn(days, day) ?? 0 });
  const streak = say.streak({ days: streakOn(days, day) });
  // The marks tell no position and no choice, so that a friend can still play the day.
  const lines = [
    say.shareTitle({ day: longDay(day), score }),
    answers.map(({ isBest }) => (isBest ? "✅" : "❌")).join(""),
    streak,
    location.origin + location.pathname + linkTo("daily"),
  ];
  return (
    <Frame title={say.title()}>
      <div class="daily">
        <section class="card">
          <p>{longDay(day)}</p>
          <h2>{score}</h2>
          <p class="marks">
            {answers.map(({ isBest }, puzzle) => (
              <button
                key={puzzle}
                type="button"
                class={isBest ? "button best" : "button"}
                aria-label={say.mark({ number: puzzle + 1, isBest })}
                onClick={() => show(puzzle)}
              >
                {isBest ? "✓" : "✕"}
              </button>
            ))}
          </p>
          <small>{say.tapAMark()}</small>
          <Share text={lines.join("\n")} />
          <Problem text={daily.isKept ? undefined : say.notKept()} />
        </section>
        <section class="card">
          <h3>{streak}</h3>
          <Calendar today={day} days={days} />
          {!toToday && <small>{say.tomorrow()}</small>}
        </section>
        <BigButton
          label={toToday ? say.toToday() : say.toPractice()}
          ready
          onPress={toToday ?? (() => location.assign(linkTo("practice")))}
        />
      </div>
    </Frame>
  );
}

/** The lines show once they are asked for, as a browser may leave the copying to the player. */
function Share({ text }: { text: string }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isCopied, setCopied] = useState<boolean>();
  const label = isCopied === undefined ? say.share : isCopied ? say.copied : say.copyByHand;
  return (
    <>
      <button
        type="button"
        class="button"
        aria-live="polite"
        onClick={() => copyField(field.current).then(setCopied)}
      >
        {label()}
      </button>
      <textarea
        ref={field}
        class={isCopied === undefined ? "unseen" : undefined}
        aria-label={say.toShare()}
        tabIndex={-1}
        readOnly
        rows={4}
        value={text}
      />
    </>
  );
}

/** The last weeks, from a Monday. A day of the daily match shows its money. */
function Calendar({ today, days }: { today: string; days: Days }): VNode {
  const monday = dayAfter(today, -((new Date(today).getUTCDay() + 6) % 7));
  const weeks = Array.from({ length: WEEKS_SHOWN }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => dayAfter(monday, 7 * (week + 1 - WEEKS_SHOWN) + weekday)),
  );
  const write = (day: string, part: Intl.DateTimeFormatOptions): string =>
    new Date(day).toLocaleDateString(spoken.locale, { ...part, timeZone: "UTC" });
  const cell = (day: string): VNode => {
    const [best, gain] = [scoreOn(days, day), days[day]?.gain];
    const score = best === undefined ? gain !== undefined && signed(gain) : grouped(best);
    return (
      <td key={day} class={score ? "played" : undefined} aria-current={day === today ? "date" : undefined}>
        <small aria-hidden="true">{grouped(new Date(day).getUTCDate())}</small>
        <span class="unseen">{longDay(day)}: </span>
        <strong>{score}</strong>
      </td>
    );
  };
  return (
    <table class="calendar" aria-label={say.calendar()}>
      <thead>
        <tr>
          {weeks[0]?.map((day) => (
            <th key={day} scope="col" aria-label={write(day, { weekday: "long" })}>
              {write(day, { weekday: "narrow" })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>{week.map(cell)}</tr>
        ))}
      </tbody>
    </table>
  );
}
