import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { csvOfResults, type Result } from "../../../classroom/results.ts";
import { inSentence } from "../../../core/names.ts";
import { sum } from "../../../core/types.ts";
import * as sayClass from "../../../i18n/compiled/class.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { grouped, tenths } from "../../../i18n/formats.ts";
import { countsOf } from "../../../online/class/board.ts";
import { EXACT, EXACT_MEAN, FEWEST_ROLLS } from "../../../online/class/solo.ts";
import { CSV_TYPE } from "../../../table/csv.ts";
import { binsOf } from "../../../table/tally.ts";
import { Chart } from "../../pieces/charts/chart.tsx";
import type { Picture } from "../../pieces/charts/picture.ts";
import { useWatched } from "../../platform/watched.ts";
import { download } from "../../ui/download.ts";
import { classes } from "./known-classes.ts";

const NO_FIGURE = "–";

interface Props {
  /** Oldest first. */
  results: readonly Result[];
  /** What stands in place of the latest result, such as why there is none. */
  note: string | undefined;
  /** How results get here. */
  aside: VNode;
  /** Further buttons. */
  tools: VNode;
  /** What stands under the board. */
  children?: ComponentChildren;
}

/** The board for the projector, with a server or without. */
export function BoardView({ results, note, aside, tools, children }: Props): VNode {
  const { hidesNames } = useWatched(classes);
  const lengths = results.map(({ rolls }) => rolls);
  const counts = countsOf(lengths);
  const latest = results.at(-1);
  const ifAny = (figure: string): string => (latest ? figure : NO_FIGURE);
  const downloadCsv = (): void => {
    const rows = hidesNames ? results.map((result) => ({ ...result, name: "" })) : results;
    download("sixfold-class.csv", csvOfResults(rows), CSV_TYPE);
  };
  return (
    <div class={hidesNames ? "class-board nameless" : "class-board"}>
      <section class="showing card" aria-label={say.results()}>
        <dl>
          <Figure name={say.games()} value={grouped(results.length)} />
          <Figure name={say.mean()} value={ifAny(tenths(sum(lengths) / results.length))} />
          <Figure name={say.exactMean()} value={tenths(EXACT_MEAN)} isTheory />
          <Figure name={say.fewest()} value={ifAny(grouped(counts.findIndex((count) => count > 0)))} />
          <Figure name={say.most()} value={ifAny(grouped(counts.length - 1))} />
        </dl>
        <p class="latest">{note ?? (latest && tellOf(latest, hidesNames))}</p>
        <Chart picture={pictureOf(counts, latest?.rolls)} />
      </section>
      <aside>{aside}</aside>
      <div class="class-tools">
        <Tool
          label={hidesNames ? say.showNames() : say.hideNames()}
          run={() => classes.change(() => ({ hidesNames: !hidesNames }))}
        />
        <Tool label={say.downloadCsv()} run={downloadCsv} />
        {tools}
      </div>
      {children}
    </div>
  );
}

export function Tool({ label, run }: { label: string; run(): void }): VNode {
  return (
    <button type="button" class="button" onClick={run}>
      {label}
    </button>
  );
}

function Figure({ name, value, isTheory }: { name: string; value: string; isTheory?: boolean }): VNode {
  return (
    <div class={isTheory ? "theory" : undefined}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function tellOf({ name, rolls }: Result, hidesNames: boolean): string {
  return name && !hidesNames ? say.latestOf({ name: inSentence(name), rolls }) : say.latest({ rolls });
}

/** The range of the chart. Longer games, about one in a hundred, share its last column. */
const SHOWN = { from: FEWEST_ROLLS, to: 36 };

/** A class's games on the exact curve, with one of `markedRolls` rolls standing out. */
export function pictureOf(counts: readonly number[], markedRolls?: number): Picture {
  return {
    csv: { file: "class", column: "rolls" },
    chartLabel: sayClass.chart(),
    tableLabel: sayClass.table(),
    axis: sayClass.axis(),
    source: "played",
    bars: binsOf(counts, SHOWN, EXACT).map((bin) => ({ ...bin, seat: 1 })),
    dots: { marked: markedRolls && Math.min(markedRolls, SHOWN.to) - SHOWN.from },
  };
}
