import { useState } from "preact/hooks";
import type { Advice } from "../../core/study.ts";
import type { Move } from "../../core/words.ts";
import { withHint } from "../../table/save.ts";
import { studyOf } from "../links/study.ts";
import { takeFocus } from "../ui/focus.ts";
import type { Play } from "./stage.tsx";

/** The choices, best first, or null if they could not be had. */
export type Ranking<M extends Move = Move> = Advice<M>[] | null;

/** The hint for this moment once it is given, and how to ask for it. The match is marked before the answer shows. */
export function useHint<M extends Move = Move>(
  play: Play,
  onGiven: (ranking: Ranking<M>) => void,
): [Ranking<M> | undefined, () => Promise<void>] {
  const { view, header, n, link } = play;
  const moment = `${header.id} ${n}`;
  const [given, setGiven] = useState<{ moment: string; ranking: Ranking<M> }>();

  const ask = async (): Promise<void> => {
    takeFocus(document.querySelector<HTMLElement>(".controls .go"));
    let ranking: Ranking<M> = null;
    try {
      const advice = await studyOf<{ advice(of: typeof view): Advice<M>[] }>(play)("advice", view);
      // The player has not waited for it.
      if (link.latest.value.n !== n) return;
      if (!header.setup.hinted) await link.amend?.(withHint);
      ranking = advice;
    } catch {
      // The missing ranking says so.
    }
    setGiven({ moment, ranking });
    onGiven(ranking);
  };
  return [given?.moment === moment ? given.ranking : undefined, ask];
}
