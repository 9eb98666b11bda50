import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { linesOf, MOST_CHARACTERS, type Reading } from "../../../classroom/box.ts";
import { isTable } from "../../../classroom/cells.ts";
import { inSentence } from "../../../core/names.ts";
import { explain, Refusal } from "../../../core/refusal.ts";
import { sum } from "../../../core/types.ts";
import type { Experiment } from "../../../experiments/experiment.ts";
import { sixFaces } from "../../../experiments/six-faces.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { newId } from "../../../table/save.ts";
import { useWatched } from "../../platform/watched.ts";
import { boxOf, changeBox, ownBoard, type StoredBoard } from "../../storage/board.ts";
import { FilePicker } from "../../ui/file-picker.tsx";
import { addFiles, addOwnGames, addPastedTable, type Report } from "./additions.ts";
import { Tool } from "./board.tsx";
import { classes } from "./known-classes.ts";

/** How long a line's problem is held back during typing, so that "1" is not refused on the way to "14". */
const TYPING_MS = 900;
const MOST_PROBLEMS = 5;

/** Where results are typed, pasted or dropped. The text itself is stored, so a mistake is corrected by editing it. */
export function ResultsBox({ experiment, readings }: { experiment: Experiment; readings: Reading[] }): VNode {
  const { text } = boxOf(ownBoard.value, experiment);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLElement>(null);
  const { hidesNames } = useWatched(classes);
  const [told, setTold] = useState<{ report: Report; board: StoredBoard }>();
  // A report is shown only until the board changes again.
  const report = told?.board === ownBoard.value ? told.report : [];
  const setReport = (made: Report): void => setTold({ report: made, board: ownBoard.value });
  const [editedLine, setEditedLine] = useState<number>();
  useEffect(() => {
    const timer = editedLine && setTimeout(setEditedLine, TYPING_MS, undefined);
    return () => clearTimeout(timer);
  }, [text, editedLine]);

  const type = ({ value, selectionStart }: HTMLTextAreaElement): void => {
    changeBox(experiment, { text: value });
    setEditedLine(linesOf(value.slice(0, selectionStart)).length);
  };
  /** A table never enters the box. Nor does text past the limit, which is refused as a table would be. */
  const divert = (event: InputEvent): void => {
    const entering = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (entering.length > MOST_CHARACTERS || isTable(entering, experiment)) {
      event.preventDefault();
      setReport(addPastedTable(entering));
      return;
    }
    // Replacing all of the text begins another class, whose results need new ids.
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    if ((text.slice(0, selectionStart) + text.slice(selectionEnd)).trim() === "")
      changeBox(experiment, { textId: newId() });
  };
  const select = (line: number): void => {
    const lengths = linesOf(text).map(({ length }) => length + 1);
    field.current?.setSelectionRange(sum(lengths.slice(0, line - 1)), sum(lengths.slice(0, line)) - 1);
    field.current?.focus();
  };

  const problems = readings.flatMap((refusal, at) =>
    refusal instanceof Refusal && at + 1 !== editedLine ? { line: at + 1, refusal } : [],
  );
  const tell = (reading: Reading, at: number): string => {
    if (reading instanceof Refusal) return at + 1 === editedLine ? "" : `✕ ${say.notCounted()}`;
    const name = hidesNames ? "" : reading[0]?.name;
    const results = reading.map(({ outcome }) => experiment.words.outcome(outcome)).join(" | ");
    return name ? say.readLine({ name: inSentence(name), results }) : results;
  };
  return (
    <section class="card typing">
      <label for={id}>{say.typeResults()}</label>
      <div class="box">
        <textarea
          ref={field}
          id={id}
          dir="auto"
          wrap="off"
          placeholder={experiment.words.example()}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={problems.length > 0}
          aria-describedby={`${id}-notes`}
          value={text}
          onInput={(event) => type(event.currentTarget)}
          onBeforeInput={divert}
          onScroll={({ currentTarget }) => margin.current?.scrollTo(0, currentTarget.scrollTop)}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <section ref={margin} tabIndex={0} class="readings" aria-label={say.readAs()}>
          {readings.map(tell).join("\n")}
        </section>
      </div>
      <div id={`${id}-notes`} class="typing-notes" role="alert">
        {!ownBoard.isKept && <p class="problem">{say.notKept()}</p>}
        {problems.slice(0, MOST_PROBLEMS).map(({ line, refusal }) => (
          <button key={line} type="button" class="problem" onClick={() => select(line)}>
            {say.badLine({ line, cause: hidesNames ? say.notCounted() : explain(refusal) })}
          </button>
        ))}
        {problems.length > MOST_PROBLEMS && (
          <p class="problem">{say.moreBadLines({ lines: problems.length - MOST_PROBLEMS })}</p>
        )}
        {report.map((remark, index) => (
          <p key={index}>{remark()}</p>
        ))}
      </div>
      <div class="buttons">
        <FilePicker
          label={say.addFiles()}
          dropLabel={say.dropHere()}
          take={(files) => addFiles(files).then(setReport)}
        />
        {experiment === sixFaces && (
          <Tool label={say.addOwnGames()} run={() => addOwnGames().then(setReport)} />
        )}
      </div>
    </section>
  );
}
