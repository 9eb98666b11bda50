let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), true);
addEventListener("pointerdown", () => (usesKeyboard = false), true);

/** Moves the focus to the next step. The ring is for those who came by keyboard. */
export function takeFocus(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true, focusVisible: usesKeyboard });
}
