/**
 * A slip is a press that was meant for something else: the second half of a double tap, or one more of
 * a run of taps, landing on what has just appeared. It does nothing, on any screen. A run of key presses
 * on the big button is stopped in the same way, when a choice takes the focus.
 */

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog";
/** How far a finger strays between two taps at one place, in pixels. */
const REACH = 24;
/** The longest pause within a double tap. */
const DOUBLE_TAP_MS = 500;
/** The slowest beat that still makes a run of taps. */
const SLOWEST_BEAT_MS = 1000;
/** A run is over once its next tap is this many beats late. */
const BEATS_OF_REST = 1.5;

/** A point on the screen. A key has none, and presses whatever has the focus. */
type Place = { x: number; y: number } | "focus";

/** The last press that counted, and the controls that were under and around it. */
let meant: { place: Place; controls: (Element | undefined)[] } | undefined;
let lastPressAt = 0;
let restMs = DOUBLE_TAP_MS;
let restTimer: ReturnType<typeof setTimeout> | undefined;
/** The controls that appeared during this run of taps, each with the `aria-disabled` that its screen gave it. */
const guarded = new Map<Element, string | null>();

const changes = new MutationObserver((records) => {
  for (const { target, attributeName } of records) {
    const control = target as Element;
    if (attributeName === "aria-disabled" && guarded.has(control))
      guarded.set(control, control.getAttribute(attributeName));
  }
  guardNewcomers();
});

/** A press counts from its start, as one whose button is replaced while it is held never ends in a click. */
export function guardAgainstSlips(): void {
  let wasSlip = false;
  const onMouseDown = (event: MouseEvent): void => {
    wasSlip = notePress(event, { x: event.clientX, y: event.clientY });
  };
  const onClick = (event: MouseEvent): void => {
    // The click of a key or a script has no count.
    if (event.detail === 0) return;
    if (wasSlip) swallow(event);
    wasSlip = false;
    guardOn();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isOnBigButton = (event.target as Element).matches?.(".controls .big");
    if (isHeldPress(event)) swallow(event);
    else if (isOnBigButton && [" ", "Enter"].includes(event.key)) notePress(event, "focus");
  };
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}

/** Swallows the press if it is a slip, and tells whether it was. */
function notePress(event: Event, place: Place): boolean {
  const beat = performance.now() - lastPressAt;
  lastPressAt += beat;
  const isAgain = isAtSamePlace(place);
  const control = (event.target as Element).closest?.(CONTROLS);
  const isSlip = isAgain && !!control && guarded.has(control);
  if (isSlip) {
    swallow(event);
  } else {
    release();
    meant = { place, controls: controlsAround(place) };
  }
  restMs = Math.max(DOUBLE_TAP_MS, isAgain && beat <= SLOWEST_BEAT_MS ? beat * BEATS_OF_REST : 0);
  guardOn();
  return isSlip;
}

function isAtSamePlace(place: Place): boolean {
  const last = meant?.place;
  if (typeof last !== "object" || place === "focus") return last === place;
  return Math.hypot(place.x - last.x, place.y - last.y) <= REACH;
}

/** The guard holds until the finger has rested. */
function guardOn(): void {
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  clearTimeout(restTimer);
  restTimer = setTimeout(release, restMs);
}

/** A guarded control says so, to the eye, to a screen reader and to a script that waits for it. */
function guardNewcomers(): void {
  if (!meant) return;
  const { place, controls: before } = meant;
  for (const [side, control] of controlsAround(place).entries()) {
    // The control that was pressed may move a little, and be pressed again.
    const isNew = control && control !== before[side] && control !== before[0];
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
function controlsAround(place: Place): (Element | undefined)[] {
  if (place === "focus") return [document.activeElement?.closest(".with-choice .big") ?? undefined];
  const { x, y } = place;
  const at = (right: number, down: number): Element | undefined =>
    document.elementFromPoint(x + right, y + down)?.closest(CONTROLS) ?? undefined;
  return [at(0, 0), at(-REACH, 0), at(REACH, 0), at(0, -REACH), at(0, REACH)];
}

/** A held key presses once, and not also what then appears under it. */
function isHeldPress({ repeat, key, target }: KeyboardEvent): boolean {
  // Elsewhere, Space types or scrolls.
  const isPressedBySpace = (target as Element).matches?.("button, summary, [type=checkbox], [type=radio]");
  return repeat && (key === "Enter" || (key === " " && isPressedBySpace));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
