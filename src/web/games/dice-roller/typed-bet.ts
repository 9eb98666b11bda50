import { useState } from "preact/hooks";

/** What was typed, by match. It serves where the tab's storage is blocked. */
const inMemory = new Map<string, string | null>();

/** The text of a bet that is not yet the table's. The tab keeps it through a reload or a visit to another screen. */
export function useTypedBet(
  match: string,
): [typed: () => string | null, type: (text: string | null) => void] {
  const [, redraw] = useState({});
  const key = `sixfold.bet.${match}`;
  const typed = (): string | null => {
    if (!inMemory.has(key))
      inMemory.set(
        key,
        withStorage((storage) => storage.getItem(key)),
      );
    return inMemory.get(key) ?? null;
  };
  const type = (text: string | null): void => {
    if (text === typed()) return;
    inMemory.set(key, text);
    withStorage((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text)));
    redraw({});
  };
  return [typed, type];
}

function withStorage<T>(job: (storage: Storage) => T): T | null {
  try {
    return job(sessionStorage);
  } catch {
    return null;
  }
}
