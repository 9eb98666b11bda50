let hasAsked = false;

/** Asks the browser not to erase the games. Firefox asks the player in turn, so this waits for a game to lose. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no such call.
  navigator.storage?.persist?.().catch(() => {});
}
