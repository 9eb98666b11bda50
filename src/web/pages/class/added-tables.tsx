import "./added-tables.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isValue, type Rows } from "../../../classroom/cells.ts";
import {
  hasDigit,
  headingOf,
  isOwn,
  labelOf,
  MOST_COLUMNS,
  needsTicks,
  readerOf,
  rowsInDoubt,
  type Ticks,
  widthOf,
} from "../../../classroom/tables.ts";
import { inSentence } from "../../../core/names.ts";
import { explain } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { grouped, joined } from "../../../i18n/formats.ts";
import { useWatched } from "../../platform/watched.ts";
import { ownBoard } from "../../storage/board.ts";
import { Tool } from "./board.tsx";
import type { CountedTable } from "./contents.ts";
import { classes } from "./known-classes.ts";

const FIRST_ROWS = 6;
const LAST_ROWS = 3;
const MORE_ROWS = 100;
const MOST_PROBLEMS = 5;
const HIDDEN = "•••";

/** The tables that were pasted or added, each with the ticks that say what counts. */
export function AddedTables({ tables }: { tables: readonly CountedTable[] }): VNode | null {
  if (tables.length === 0) return null;
  return (
    <div class="added-tables">
      {tables.map((counted) => (
        <AddedTable key={counted.table.id} {...counted} />
      ))}
    </div>
  );
}

/** What a message says to name a row. */
export function nameRow(rows: Rows, row: number): { row: number; cells: string } {
  return { row: row + 1, cells: classes.value.hidesNames ? HIDDEN : inSentence(labelOf(rows[row])) };
}

function AddedTable(counted: CountedTable): VNode {
  const { table, results, problems, known } = counted;
  const { hidesNames } = useWatched(classes);
  const [shown, setShown] = useState(FIRST_ROWS);
  const card = useRef<HTMLElement>(null);
  // Each keystroke in the box draws the tables again, and these look at every row.
  const { isAsking, hasLostLetters, inDoubt, ...shape } = useMemo(
    () => ({
      isAsking: needsTicks(table),
      hasLostLetters: table.rows.some((row) => row.some((cell) => cell.includes("\ufffd"))),
      inDoubt: rowsInDoubt(table),
      heading: headingOf(table),
      hasTicks: !isOwn(table.rows),
    }),
    [table],
  );
  const leftOut = table.ticks.skipped.filter((row) => table.rows[row]?.some(hasDigit));
  // On a projector, the tables begin under the edge of the screen.
  useEffect(() => {
    if (isAsking || leftOut.some((row) => inDoubt.includes(row)))
      card.current?.scrollIntoView({ block: "nearest" });
  }, []);

  const title = table.file && hidesNames ? HIDDEN : table.file || say.pastedTable();
  // Whatever does not count stays in sight, and so does the end, where totals stand.
  const marked = new Set([
    ...table.ticks.skipped.slice(-MORE_ROWS),
    ...problems.slice(0, MORE_ROWS).map(({ row }) => row),
  ]);
  const visible = [...table.rows.keys()].filter(
    (row) => row < shown || row >= table.rows.length - LAST_ROWS || marked.has(row),
  );
  const takeOff = (): void =>
    ownBoard.change(({ tables }) => ({ tables: tables.filter(({ id }) => id !== table.id) }));
  return (
    <section ref={card} class="card added-table" aria-label={title}>
      <h2>
        <bdi>{title}</bdi>
      </h2>
      <p class={isAsking ? "asking" : undefined} aria-live="polite">
        {isAsking
          ? say.tickColumns()
          : joined(say.tableCounts({ games: results.length }), known > 0 && say.knownGames({ games: known }))}
      </p>
      {leftOut.slice(-MORE_ROWS).map((row) => (
        <p key={row} class={inDoubt.includes(row) ? "asking" : undefined}>
          {(inDoubt.includes(row) ? say.askRow : say.rowLeftOut)(nameRow(table.rows, row))}
        </p>
      ))}
      <Cells {...counted} {...shape} visible={visible} hidesNames={hidesNames} />
      {problems.slice(0, MOST_PROBLEMS).map(({ row, column, refusal }) => (
        <p key={`${row} ${column}`} class="problem">
          {say.badRow({ row: row + 1, cause: hidesNames ? say.notCounted() : explain(refusal) })}
        </p>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <p class="problem">{say.moreBadCells({ cells: problems.length - MOST_PROBLEMS })}</p>
      )}
      {hasLostLetters && <p>{say.lostLetters()}</p>}
      <div class="buttons">
        {table.rows.length > visible.length && (
          <Tool label={say.moreRows()} run={() => setShown(shown + MORE_ROWS)} />
        )}
        <Tool label={say.takeOff()} run={takeOff} />
      </div>
    </section>
  );
}

interface CellsProps extends CountedTable {
  heading: number;
  /** Sixfold's own file needs none for its columns. */
  hasTicks: boolean;
  /** The places of the rows to show. */
  visible: number[];
  hidesNames: boolean;
}

function Cells({ table, problems, heading, hasTicks, visible, hidesNames }: CellsProps): VNode {
  const { id, rows, ticks } = table;
  const columns = Array.from({ length: Math.min(widthOf(rows), MOST_COLUMNS) }, (_, column) => column);
  const refused = new Set(problems.map(({ row, column }) => `${row} ${column}`));
  const toggle = (kind: keyof Ticks, place: number): void =>
    ownBoard.change(({ tables }) => ({
      tables: tables.map((each) =>
        each.id === id ? { ...each, ticks: toggled(each.ticks, kind, place) } : each,
      ),
    }));
  const tick = (kind: keyof Ticks, place: number, label: string, text: string): VNode => (
    <label>
      <input
        type="checkbox"
        aria-label={label}
        checked={ticks[kind].includes(place) !== (kind === "skipped")}
        onChange={() => toggle(kind, place)}
      />
      {text}
    </label>
  );
  const markOf = (row: number, column: number): string | undefined => {
    if (refused.has(`${row} ${column}`)) return "refused";
    return ticks.results.includes(column) && !ticks.skipped.includes(row) ? "counted" : undefined;
  };
  return (
    <div class="cells">
      <table translate={false}>
        {hasTicks && (
          <thead translate>
            <tr>
              <td />
              {columns.map((at) => {
                const column = rows[heading]?.[at] || say.column({ number: at + 1 });
                return (
                  <td key={at}>
                    {tick("names", at, say.namesIn({ column }), say.names())}
                    {tick("results", at, say.resultsIn({ column }), say.resultsTick())}
                  </td>
                );
              })}
            </tr>
          </thead>
        )}
        <tbody>
          {visible.map((row, at) => (
            <tr
              key={row}
              class={row === heading ? "headings" : undefined}
              data-after-gap={row > (visible[at - 1] ?? 0) + 1 || undefined}
            >
              <td>{tick("skipped", row, say.countRow({ row: row + 1 }), grouped(row + 1))}</td>
              {columns.map((column) => {
                const cell = rows[row]?.[column] ?? "";
                const isHidden =
                  hidesNames && row !== heading && cell !== "" && !isValue(cell, readerOf(table));
                return (
                  <td key={column} class={markOf(row, column)}>
                    <bdi>{isHidden ? HIDDEN : cell}</bdi>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A column holds names or results, and never both. */
function toggled(ticks: Ticks, kind: keyof Ticks, place: number): Ticks {
  const without = (places: number[]): number[] => places.filter((each) => each !== place);
  if (ticks[kind].includes(place)) return { ...ticks, [kind]: without(ticks[kind]) };
  const freed = kind === "skipped" ? {} : { names: without(ticks.names), results: without(ticks.results) };
  return { ...ticks, ...freed, [kind]: [...ticks[kind], place].sort((a, b) => a - b) };
}
