import { useMemo, useState } from "preact/hooks";
import { prefer, preferences } from "../platform/preferences.ts";

/** Enough for every match that a player has going at once. */
const MOST_DRAFTS = 12;

/**
 * What a player has set and not yet played, such as a bet. It outlasts a reload and a closed tab.
 * An open tab does not follow another's, or it would send a bet that is only half typed.
 */
export function useDraft(key: string): [draft: () => string | null, set: (text: string | null) => void] {
  const [, redraw] = useState({});
  const own = useMemo(() => ({ text: preferences.value.drafts[key] ?? null }), [key]);

  const set = (text: string | null): void => {
    const { [key]: stored = null, ...others } = preferences.value.drafts;
    const kept = Object.entries(text === null ? others : { ...others, [key]: text });
    if (text !== stored) prefer({ drafts: Object.fromEntries(kept.slice(-MOST_DRAFTS)) });
    if (text !== own.text) redraw({});
    own.text = text;
  };
  return [() => own.text, set];
}

export function forgetDraft(key: string): void {
  const { [key]: _, ...drafts } = preferences.value.drafts;
  prefer({ drafts });
}
