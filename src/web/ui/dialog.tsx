import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import * as say from "../../i18n/compiled/dialogs.ts";
import { route } from "../platform/route.ts";
import { useWatched, Watched } from "../platform/watched.ts";
import { parkFocus } from "./focus.ts";

interface Request {
  /** A function, if the language can change while it shows. */
  heading: string | (() => string);
  body: ComponentChildren;
  answer(value: string): void;
}

const request = new Watched<Request | null>(null);

/** Shows a dialog. Gives the value of the button that closed it, or "" if it was dismissed. */
export function showDialog(heading: Request["heading"], body: ComponentChildren): Promise<string> {
  request.value?.answer("");
  return new Promise((answer) => request.set({ heading, body, answer }));
}

const dismissals = new Watched({});

/** Closes the dialog that shows, as Escape would. */
export function dismissDialog(): void {
  dismissals.set({});
}

export function inform(heading: string, text: string): void {
  showDialog(
    heading,
    <>
      <p>{text}</p>
      <CloseButton />
    </>,
  );
}

/** Asks before something is lost. */
export async function ask(
  heading: string,
  text: string,
  yes: string,
  no = say.keepPlaying(),
): Promise<boolean> {
  return (await askWhich(heading, <p>{text}</p>, no, { yes })) === "yes";
}

/** Offers each answer that has a label. The safe one has the focus, and gives "". */
export function askWhich<Answer extends string>(
  heading: string,
  text: ComponentChildren,
  safe: string,
  labels: Record<Answer, string | false>,
): Promise<Answer | ""> {
  const entries = Object.entries<string | false>(labels);
  const offers = entries.filter(([, label]) => label);
  return showDialog(
    heading,
    <>
      {text}
      <div class={entries.length > 1 ? "buttons stacked" : "buttons"}>
        <button type="submit" class="button go" autofocus>
          {safe}
        </button>
        {offers.map(([value, label]) => (
          <button key={value} type="submit" class="button" value={value}>
            {label}
          </button>
        ))}
      </div>
    </>,
  ) as Promise<Answer | "">;
}

export function CloseButton({ label = say.close() }: { label?: string }): VNode {
  return (
    <button type="submit" class="button go">
      {label}
    </button>
  );
}

export function Dialogs(): VNode {
  const shown = useWatched(request);
  const ref = useRef<HTMLDialogElement>(null);

  const close = (value = ""): void => {
    ref.current?.close();
    parkFocus();
    request.set(null);
    shown?.answer(value);
  };

  useLayoutEffect(() => {
    if (!shown) return undefined;
    ref.current?.close();
    ref.current?.showModal();
    // The focus goes to a button at its foot, and reading begins at its head.
    ref.current?.scrollTo(0, 0);
    // A question is about the address at which it was asked.
    return route.watch(() => close());
  }, [shown]);
  useLayoutEffect(() => (shown ? dismissals.watch(() => close()) : undefined), [shown]);

  return (
    <dialog
      ref={ref}
      aria-labelledby={shown ? "dialog-heading" : undefined}
      onKeyDown={pressChoiceOnEnter}
      onCancel={() => close()}
      onClick={(event) => event.target === ref.current && close()}
    >
      {shown && (
        <form
          key={String(shown.heading)}
          onSubmit={(event) => {
            event.preventDefault();
            close((event.submitter as HTMLButtonElement | null)?.value);
          }}
        >
          <h2 id="dialog-heading">{typeof shown.heading === "string" ? shown.heading : shown.heading()}</h2>
          {shown.body}
        </form>
      )}
    </dialog>
  );
}

/** Left to the browser, Enter on a switch or a choice presses the form's first button. */
function pressChoiceOnEnter(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  if (event.key !== "Enter" || !control.matches("[type=checkbox], [type=radio]")) return;
  event.preventDefault();
  control.click();
}
