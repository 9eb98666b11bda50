/** A held key presses once, and not also what then appears under it. `slips.ts` does the same for taps. */
export function guardAgainstHeldKeys(): void {
  addEventListener("keydown", (event) => isHeldPress(event) && swallow(event), true);
}

function isHeldPress({ repeat, key, target }: KeyboardEvent): boolean {
  // Elsewhere, Space types or scrolls.
  const isPressedBySpace = (target as Element).matches?.("button, summary, [type=checkbox], [type=radio]");
  return repeat && (key === "Enter" || (key === " " && isPressedBySpace));
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
