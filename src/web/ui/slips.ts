/**
 * A slip is a press that was meant for something else: the second half of a double tap, or one more of
 * a run of taps, landing on what has just appeared. It does nothing, on any screen.
 */
import { swallow } from "./held-keys.ts";

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog";
/** How far a finger strays between two taps at one place, in pixels. */
const REACH = 24;
/** The longest pause within a double tap. */
const DOUBLE_TAP_MS = 500;
/** The slowest beat that still makes a run of taps. */
const SLOWEST_BEAT_MS = 1000;
/** A run is over once its next tap is this many beats late. */
const BEATS_OF_REST = 1.5;

/** The last press that counted, and the controls that were under and around it. */
let meant: { x: number; y: number; controls: (Element | undefined)[] } | undefined;
let lastTapAt = 0;
let restTimer: ReturnType<typeof setTimeout> | undefined;
/** What has come under the finger since, each with the `aria-disabled` that its screen gave it. */
const guarded = new Map<Element, string | null>();

const changes = new MutationObserver((records) => {
  for (const { target, attributeName } of records) {
    const control = target as Element;
    if (attributeName === "aria-disabled" && guarded.has(control))
      guarded.set(control, control.getAttribute(attributeName));
  }
  guardNewcomers();
});

export function guardAgainstSlips(): void {
  addEventListener("mousedown", (event) => isSlip(event) && swallow(event), true);
  addEventListener("click", onClick, true);
}

function isSlip(event: MouseEvent): boolean {
  const control = (event.target as Element).closest?.(CONTROLS);
  return isAtSamePlace(event) && !!control && guarded.has(control);
}

/** The click of a key or a screen reader has no count, and no place. */
function isAtSamePlace({ detail, clientX, clientY }: MouseEvent): boolean {
  return detail > 0 && !!meant && Math.hypot(clientX - meant.x, clientY - meant.y) <= REACH;
}

function onClick(event: MouseEvent): void {
  if (event.detail === 0) return;
  const beat = performance.now() - lastTapAt;
  const isInRun = isAtSamePlace(event) && beat <= SLOWEST_BEAT_MS;
  lastTapAt += beat;

  if (isSlip(event)) {
    swallow(event);
  } else {
    release();
    const { clientX: x, clientY: y } = event;
    meant = { x, y, controls: controlsAround(x, y) };
    changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  }
  clearTimeout(restTimer);
  restTimer = setTimeout(release, Math.max(DOUBLE_TAP_MS, isInRun ? beat * BEATS_OF_REST : 0));
}

/** A guarded control says so, to the eye, to a screen reader and to a script that waits for it. */
function guardNewcomers(): void {
  if (!meant) return;
  const { x, y, controls: before } = meant;
  for (const [place, control] of controlsAround(x, y).entries()) {
    // The control that was pressed may move a little, and be pressed again.
    const isNew = control && control !== before[place] && control !== before[0];
    if (isNew && !guarded.has(control)) guarded.set(control, control.getAttribute("aria-disabled"));
  }
  for (const control of guarded.keys()) {
    // A dialog is pressed on its backdrop alone, and its other buttons still work.
    if (!control.matches("dialog")) control.setAttribute("aria-disabled", "true");
  }
  changes.takeRecords();
}

function release(): void {
  changes.disconnect();
  for (const [control, own] of guarded) {
    if (own === null) control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", own);
  }
  guarded.clear();
}

/** The control at a point, and then those within reach on its four sides. */
function controlsAround(x: number, y: number): (Element | undefined)[] {
  const at = (right: number, down: number): Element | undefined =>
    document.elementFromPoint(x + right, y + down)?.closest(CONTROLS) ?? undefined;
  return [at(0, 0), at(-REACH, 0), at(REACH, 0), at(0, -REACH), at(0, REACH)];
}
