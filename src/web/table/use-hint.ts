import { useState } from "preact/hooks";
import type { Advice } from "../../core/study.ts";
import { withHint } from "../../table/save.ts";
import { takeFocus } from "../ui/focus.ts";
import { unlessOvertaken } from "./local-table.ts";
import type { Play } from "./stage.tsx";

/** Hints are for one person against the computer, where there is something to choose and nothing to compare. */
export function offersHints({ header: { setup }, link, extras }: Play): boolean {
  return setup.mode === "computer" && !!setup.houseRules && !!link.amend && !extras.exercise;
}

/** The choices of this moment, best first, once they have been asked for; and how to ask. */
export function useHint(
  play: Play,
  onGiven: (ranking: Advice[]) => void,
): [Advice[] | undefined, () => Promise<void>] {
  const { definition, view, header, n, link } = play;
  const moment = `${header.id} ${n}`;
  const [given, setGiven] = useState<{ moment: string; ranking: Advice[] }>();

  const ask = async (): Promise<void> => {
    takeFocus(document.querySelector<HTMLElement>(".controls .go"));
    // The match is marked before the answer shows.
    if (!header.setup.hinted && (await link.amend?.(withHint).catch(unlessOvertaken)) === false) return;
    const ranking = definition.study.advice?.(view) ?? [];
    setGiven({ moment, ranking });
    onGiven(ranking);
  };
  return [given?.moment === moment ? given.ranking : undefined, ask];
}
