let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/** Moves the focus to the next step. The ring is for those who came by keyboard. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true, focusVisible: usesKeyboard });
}

let parkedOn: Element | null = null;
addEventListener("focusin", () => (parkedOn = null), true);

/** Notes that a dialog has handed the focus back to the button that opened it. */
export function parkFocus(): void {
  parkedOn = document.activeElement;
}

/** Whether the focus was only left on its button, rather than moved there by the player. */
export function isFocusParked(): boolean {
  return parkedOn?.matches("button:focus") ?? false;
}

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}
