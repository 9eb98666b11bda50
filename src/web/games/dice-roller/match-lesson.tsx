import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readAmount } from "../../../core/amounts.ts";
import { attempt, Refusal } from "../../../core/refusal.ts";
import { meanOf } from "../../../core/study.ts";
import { ruin } from "../../../experiments/ruin.ts";
import { expectedGames, matchOdds } from "../../../games/dice-roller/odds.ts";
import { MAX_MONEY, termsOf } from "../../../games/dice-roller/setup.ts";
import { type Pair, perSeat, SEATS } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-lessons.ts";
import { betRange, moneyRange } from "../../../i18n/compiled/refusals.ts";
import { finePercent, grouped, joined, tenths } from "../../../i18n/formats.ts";
import { inEnglish } from "../../../i18n/language.ts";
import { batches, MAX_GAMES } from "../../../table/simulation.ts";
import type { Tally } from "../../../table/tally.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Chart, TextForm } from "../../pieces/charts/chart.tsx";
import type { Bar, Picture } from "../../pieces/charts/picture.ts";
import { Lesson, SimulateControls, useSimulation } from "../../pieces/lessons/lesson.tsx";
import { problemOf, TextField } from "../../ui/fields.tsx";

/** Each seat's money, and the bet. */
type Stakes<T> = [...Pair<T>, T];

const nameOf = (seat: number): string => characterOf(undefined, seat).name();
const OPENING: Stakes<number> = [100, 300, 25];

/** The gambler's ruin: who takes all the money. */
export function MatchLesson(): VNode {
  const [typed, setTyped] = useState(OPENING.map(grouped) as Stakes<string>);
  // While a field is wrong, the simulation waits out of sight on the last stakes that were right.
  const [[a, b, bet], setStakes] = useState(OPENING);
  const problems = read(typed).map(problemOf);
  const type = (field: number, text: string): void => {
    const next = typed.with(field, text) as Stakes<string>;
    const amounts = read(next);
    setTyped(next);
    if (amounts.every((amount) => typeof amount === "number")) setStakes(amounts as Stakes<number>);
    else simulation.stop();
  };

  // The dice make no difference to who wins, and one die is quickest.
  const setup = termsOf({ players: [{ money: a }, { money: b }], dice: 1, rolls: 1 });
  const terms = { plan: { game: "dice-roller", setup }, bet, games: MAX_GAMES };
  const simulation = useSimulation(terms, (count) => batches(terms, count));
  const exact = matchOdds([a, b]);
  const picture: Picture = {
    csv: ruin.csv,
    chartLabel: say.matchChart(),
    tableLabel: say.matchTable(),
    axis: say.matchAxis(),
    source: "simulated",
    bars: barsOf(simulation.tally, exact),
  };

  const labels = [...SEATS.map((seat) => say.moneyOf({ name: nameOf(seat) })), say.bet()];
  const tell = ({ trials, winsByRuin, unfinished }: Tally): string => {
    const share = finePercent((winsByRuin[0] ?? 0) / trials);
    const result = say.matchResult({ trials, name: nameOf(0), share, exact: finePercent(exact[0]) });
    return unfinished > 0 ? joined(result, say.unfinished({ unfinished, games: MAX_GAMES })) : result;
  };

  return (
    <Lesson
      title={say.matchTitle()}
      about={say.matchAbout()}
      top={
        <div class="amounts">
          {labels.map((label, field) => (
            <TextField
              key={field}
              label={label}
              caption={label}
              value={typed[field] as string}
              problem={problems[field]}
              inputMode="numeric"
              onInput={(text) => type(field, text)}
            />
          ))}
        </div>
      }
    >
      {problems.some(Boolean) ? (
        <div class="no-chart">
          <Portrait character="owl" mood="waiting" />
          <p>{say.amountsWrong()}</p>
        </div>
      ) : (
        <>
          <Chart picture={picture} />
          <SimulateControls simulation={simulation} tell={tell} />
          <p class="match-length">{lengthOf(simulation.tally, expectedGames([a, b], bet))}</p>
          <TextForm picture={picture} />
        </>
      )}
    </Lesson>
  );
}

function lengthOf({ trials, lengths, unfinished }: Tally, exact: number | undefined): string {
  const theory = exact === undefined ? say.lengthUnknown() : say.exactLength({ games: exact });
  if (trials === 0 || unfinished > 0) return theory;
  return joined(theory, say.simulatedLength({ mean: tenths(meanOf(lengths)) }));
}

function read(typed: Stakes<string>): Stakes<number | Refusal> {
  const money = perSeat((seat) => attempt(() => readAmount(typed[seat], moneyRange, MAX_MONEY)));
  const limit = Math.min(...money.map((amount) => (amount instanceof Refusal ? MAX_MONEY : amount)));
  return [...money, attempt(() => readAmount(typed[2], betRange, limit))];
}

/** Matches that were cut short get a bar of their own: leaving them out would favour the richer player. */
function barsOf({ winsByRuin, unfinished }: Tally, exact: Pair<number>): Bar[] {
  const bars = SEATS.map((seat): Bar => {
    const emblem = (
      <>
        <Portrait character={undefined} seat={seat} mood={exact[seat] < 0.5 ? "worried" : "hopeful"} />
        {nameOf(seat)}
      </>
    );
    return {
      label: nameOf(seat),
      english: inEnglish(() => nameOf(seat)),
      count: winsByRuin[seat] ?? 0,
      exact: exact[seat],
      seat,
      emblem,
    };
  });
  return unfinished > 0
    ? [
        ...bars,
        {
          label: say.nobodyYet(),
          english: inEnglish(say.nobodyYet),
          count: unfinished,
          emblem: <>{say.nobodyYet()}</>,
        },
      ]
    : bars;
}
