import "./class.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../core/refusal.ts";
import * as sayClass from "../../../i18n/compiled/class.ts";
import * as say from "../../../i18n/compiled/class-board.ts";
import { dateAndTime } from "../../../i18n/formats.ts";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Problem, problemOf, TextField } from "../../ui/fields.tsx";
import { Name } from "../../ui/name.tsx";
import { classes } from "./known-classes.ts";
import { linkToBoard, openClass, readClassRoute } from "./teacher-client.ts";

/** The ways into a class on the server: a teacher's new or earlier one, and a pupil's by its code. */
export function ClassEntry(): VNode {
  const { taught } = useWatched(classes);
  const [state, setState] = useState<Refusal | "opening">();
  const [typed, setTyped] = useState("");
  const open = (): void => {
    if (state === "opening") return;
    setState("opening");
    openClass().catch(setState);
  };
  return (
    <section class="card opening">
      <CodeForm typed={typed} setTyped={setTyped} />
      <button
        type="button"
        class={typed ? "button" : "button go"}
        aria-disabled={state === "opening"}
        onClick={open}
      >
        {say.open()}
      </button>
      <Problem text={problemOf(state)} />
      {taught.length > 0 && (
        <nav aria-label={say.yourClasses()}>
          {taught.map(({ code, openedAt, title }) => (
            <a key={code} class="button" href={linkToBoard(code)}>
              {title ? <Name of={title} /> : say.classOf({ date: dateAndTime(openedAt) })}
            </a>
          ))}
        </nav>
      )}
    </section>
  );
}

/** It takes a whole link too. A teacher link that is pasted here never passes through the address bar. */
function CodeForm({ typed, setTyped }: { typed: string; setTyped(text: string): void }): VNode {
  const [isWrong, setWrong] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const { code, isBoard } = readClassRoute(typed.trim().replace(/.*\/class\//i, ""));
    setWrong(!code);
    if (code) location.hash = isBoard ? linkToBoard(code) : linkTo(`class/${code}`);
  };
  return (
    <form class="class-code" onSubmit={submit}>
      <TextField
        label={sayClass.code()}
        caption={sayClass.code()}
        value={typed}
        problem={isWrong ? sayClass.notCode() : undefined}
        onInput={(text) => {
          setTyped(text);
          setWrong(false);
        }}
      />
      <button type="submit" class={typed ? "button go" : "button"}>
        {sayClass.enter()}
      </button>
    </form>
  );
}
