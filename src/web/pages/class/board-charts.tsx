/** The board's lesser charts. An `answer` is given only once it is revealed, and a hidden name is empty. */
import "./board-charts.css";
import type { ComponentChildren, VNode } from "preact";
import type { Guess, Result } from "../../../classroom/results.ts";
import { inSentence } from "../../../core/names.ts";
import { meanOf } from "../../../core/study.ts";
import { FACES, type Face } from "../../../core/types.ts";
import type { Experiment } from "../../../experiments/experiment.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { grouped, listed, tenths } from "../../../i18n/formats.ts";
import { stepFor } from "../../../table/tally.ts";
import { LinePlot, marksOf } from "../../pieces/charts/line-plot.tsx";
import { inPercent } from "../../pieces/charts/picture.ts";
import { StripedTable } from "../../pieces/charts/striped-table.tsx";
import { FlatDie } from "../../pieces/dice/cube.tsx";

const MOST_NAMED = 3;
const MOST_PATHS = 60;
const MOST_ROWS = 20;
const FEWEST_STEPS = 10;
/** Keeps the chart's edge off a mean that is settling, where it would tell the answer. */
const HEADROOM = 0.5;
/** Only this many simulated means set the chart's range, as later ones barely move. */
const SETTLED = 5000;

interface Props {
  experiment: Experiment;
  results: readonly Result[];
  answer?: number;
}

/** The guesses, piled on a number line. Where a guess is an outcome, the line is that of the chart above. */
export function Guesses({
  experiment,
  guesses,
  answer,
}: Omit<Props, "results"> & { guesses: Guess[] }): VNode {
  const hasOwnLine = experiment.scale !== 1;
  const { from, to } = hasOwnLine ? experiment.guesses : experiment.shown;
  const placeOf = (guess: number): string => inPercent((Math.min(guess, to) - from + 0.5) / (to - from + 1));
  // Rounded, as the computed 14.7 is not quite as far from 14.6 as from 14.8.
  const missOf = ({ guess }: Guess): number => Math.round(100 * Math.abs(guess - (answer ?? Number.NaN)));
  const least = Math.min(...guesses.map(missOf));
  const closest = guesses.filter((each) => missOf(each) === least);
  const piles = new Map<string, Guess[]>();
  for (const each of guesses) {
    const place = placeOf(Math.round(each.guess));
    piles.set(place, [...(piles.get(place) ?? []), each]);
  }
  const title = say.guessCount({ guesses: guesses.length });
  return (
    <div class="guesses">
      <h3>
        {title} {closest.length > 0 && <strong>{tellClosest(closest)}</strong>}
      </h3>
      <div
        class="guess-line"
        aria-hidden="true"
        style={{ "--tallest": Math.max(1, ...[...piles.values()].map(({ length }) => length)) }}
      >
        {answer !== undefined && <b style={{ left: placeOf(answer) }} />}
        {[...piles].flatMap(([left, pile]) =>
          pile.map((each, nth) => (
            <i
              key={`${left} ${nth}`}
              class={closest.includes(each) ? "closest" : undefined}
              style={{ left, "--nth": nth }}
            />
          )),
        )}
        {marksOf(from, to, stepFor(to - from + 1, 11)).map((mark) => (
          <span key={mark} style={{ left: placeOf(mark) }}>
            {grouped(mark)}
            {mark === to && to < experiment.guesses.to && "+"}
          </span>
        ))}
      </div>
      <Unseen
        label={title}
        headings={[say.names(), say.guessColumn()]}
        rows={guesses.map(({ name, guess }) => [name || "–", grouped(guess)])}
      />
    </div>
  );
}

function tellClosest(closest: Guess[]): string {
  const guesses = listed([...new Set(closest.map(({ guess }) => guess))], "and");
  if (!closest[0]?.name) return say.closest({ guesses });
  const names = closest.slice(0, MOST_NAMED).map(({ name }) => inSentence(name));
  if (closest.length > MOST_NAMED) names.push(say.morePupils({ pupils: closest.length - MOST_NAMED }));
  return say.closestOf({ names: listed(names, "and"), guesses });
}

interface RunningProps extends Props {
  simulated: { outcome: number }[];
  isRevealed: boolean;
}

/** The mean after each trial. Beside thousands of simulated ones, a logarithmic axis keeps the class's in sight. */
export function Running({
  experiment: { words, scale, exact, shown },
  results,
  simulated,
  isRevealed,
}: RunningProps): VNode {
  const meansOf = (trials: readonly { outcome: number }[]): number[] => {
    let total = 0;
    return trials.map(({ outcome }, at) => {
      total += outcome;
      return (total * scale) / (at + 1);
    });
  };
  const [own, apart] = [meansOf(results), meansOf(simulated)];
  const level = isRevealed ? meanOf(exact) * scale : undefined;
  const seen = [...own, ...apart.slice(0, SETTLED), ...(level === undefined ? [] : [level])];
  const heights = own.length + apart.length > 0 ? seen : [shown.from * scale, shown.to * scale];
  const title = say.running({ figure: words.mean() });
  const every = stepFor(own.length, MOST_ROWS);
  const rows = own.flatMap((mean, at) =>
    (at + 1) % every && at + 1 < own.length ? [] : [[grouped(at + 1), tenths(mean)]],
  );
  return (
    <Panel title={title}>
      <LinePlot
        lines={[
          { kind: "simulated", values: apart },
          { kind: "latest", seat: 1, values: own },
        ]}
        x={{ from: 1, to: Math.max(FEWEST_STEPS, own.length, apart.length) }}
        y={{
          from: Math.min(...heights),
          to: Math.min(Math.max(...heights) + HEADROOM, (exact.length - 1) * scale),
        }}
        isLogarithmic={apart.length > 0}
        level={level}
      />
      <Unseen label={title} headings={[say.trials(), words.mean()]} rows={rows} />
    </Panel>
  );
}

/** Each match's money. The paths are set a little apart, or those that run together would look like one. */
export function Paths({ experiment: { words, plan }, results }: Props): VNode {
  const drawn = results.filter(({ path }) => path).slice(-MOST_PATHS);
  const players = plan({ name: "" }).setup.players as { money?: number }[];
  const lines = drawn.map(({ path = [], outcome }, at) => ({
    kind: at === drawn.length - 1 ? "latest" : "earlier",
    seat: outcome ? 0 : 1,
    values: path.map((money, game) => money + (game > 0 && game < path.length - 1 ? ((at % 7) - 3) / 14 : 0)),
  }));
  const rows = drawn.map(({ name, outcome, path = [] }) => [
    name || "–",
    words.outcome(outcome),
    path.map(grouped).join(" "),
  ]);
  return (
    <Panel title={say.paths()}>
      <LinePlot
        lines={lines}
        x={{ from: 0, to: Math.max(FEWEST_STEPS, ...lines.map(({ values }) => values.length - 1)) }}
        y={{ from: 0, to: players.reduce((all, { money = 0 }) => all + money, 0) }}
      />
      <Unseen label={say.paths()} headings={[say.names(), words.axis(), say.paths()]} rows={rows} />
    </Panel>
  );
}

/** How often each first face came with each second. The pairs that make the answer are ringed. */
export function Pairs({ results, answer }: Props): VNode {
  const counts = new Map<string, number>();
  for (const { faces } of results)
    if (faces?.length) counts.set(`${faces}`, (counts.get(`${faces}`) ?? 0) + 1);
  const most = Math.max(1, ...counts.values());
  const heading = (face: Face, seat: number): VNode => (
    <th key={face} scope={seat ? "col" : "row"}>
      <FlatDie face={face} seat={seat} />
      <span class="unseen">{grouped(face)}</span>
    </th>
  );
  return (
    <Panel title={say.pairs()}>
      <table class="pairs" aria-label={say.pairs()}>
        <tbody>
          <tr>
            <td />
            {FACES.map((face) => heading(face, 1))}
          </tr>
          {FACES.map((first) => (
            <tr key={first}>
              {heading(first, 0)}
              {FACES.map((second) => {
                const count = counts.get(`${[first, second]}`) ?? 0;
                return (
                  <td
                    key={second}
                    class={first + second === answer ? "answer" : undefined}
                    style={{ "--heat": count / most }}
                  >
                    <span class={count ? undefined : "unseen"}>{grouped(count)}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="card">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A chart's numbers, for a screen reader. */
function Unseen(table: { label: string; headings: string[]; rows: string[][] }): VNode {
  return <div class="unseen">{table.rows.length > 0 && <StripedTable {...table} />}</div>;
}
