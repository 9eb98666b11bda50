import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { linesOf, type Typed } from "../../../classroom/typed.ts";
import { explain } from "../../../core/refusal.ts";
import { sum } from "../../../core/words.ts";
import * as say from "../../../messages/compiled/class-board.ts";
import { ownBoard } from "../../storage/board.ts";
import { FilePicker } from "../../ui/file-picker.tsx";
import { addFiles, addOwnGames, type Report } from "./adding.ts";
import { Tool } from "./board.tsx";

/** On the way to 14, nobody needs telling that 1 cannot be. */
const TYPING_MS = 900;
const MOST_PROBLEMS = 5;

/** Where results are typed, pasted or dropped. The text is the record: a slip is mended in place. */
export function Typing({ text, typed }: { text: string; typed: Typed }): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [report, setReport] = useState<Report>([]);
  const [lineInHand, setLineInHand] = useState<number>();
  useEffect(() => {
    const timer = lineInHand && setTimeout(setLineInHand, TYPING_MS, undefined);
    return () => clearTimeout(timer);
  }, [text, lineInHand]);

  const type = ({ value, selectionStart }: HTMLTextAreaElement): void => {
    ownBoard.change(() => ({ text: value }));
    setLineInHand(linesOf(value.slice(0, selectionStart)).length);
    setReport([]);
  };
  const select = (line: number): void => {
    const lengths = linesOf(text).map(({ length }) => length + 1);
    field.current?.setSelectionRange(sum(lengths.slice(0, line - 1)), sum(lengths.slice(0, line)) - 1);
    field.current?.focus();
  };

  const problems = typed.problems.filter(({ line }) => line !== lineInHand);
  return (
    <section class="card typing">
      <label for={id}>{say.typeResults()}</label>
      <textarea
        ref={field}
        id={id}
        dir="auto"
        placeholder={say.example()}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problems.length > 0}
        aria-describedby={`${id}-notes`}
        value={text}
        onInput={(event) => type(event.currentTarget)}
      />
      <div id={`${id}-notes`} class="typing-notes" role="alert">
        {!ownBoard.isKept && <p class="problem">{say.notKept()}</p>}
        {problems.slice(0, MOST_PROBLEMS).map(({ line, refusal }) => (
          <button key={line} type="button" class="problem" onClick={() => select(line)}>
            {say.badLine({ line, cause: explain(refusal) })}
          </button>
        ))}
        {problems.length > MOST_PROBLEMS && (
          <p class="problem">{say.moreBadLines({ lines: problems.length - MOST_PROBLEMS })}</p>
        )}
        {typed.heading && typed.heading !== lineInHand && <p>{say.heading({ line: typed.heading })}</p>}
        {report.map((tell, index) => (
          <p key={index}>{tell()}</p>
        ))}
      </div>
      <div class="buttons">
        <FilePicker
          label={say.addFiles()}
          dropLabel={say.dropHere()}
          take={(files) => addFiles(files).then(setReport)}
        />
        <Tool label={say.addOwnGames()} run={() => addOwnGames().then(setReport)} />
      </div>
    </section>
  );
}
