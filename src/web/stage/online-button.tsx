import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Plan } from "../../core/game.ts";
import * as say from "../../messages/compiled/first-window.ts";
import { hostTable } from "../links/remote/host.ts";
import { inform } from "../ui/dialog.tsx";
import { problemOf } from "./problem.ts";

/** Opens an online table, if the first window can give a plan for it. */
export function OnlineButton({ plan }: { plan(): Plan | null }): VNode {
  const [isOpening, setOpening] = useState(false);

  const open = async (): Promise<void> => {
    const terms = !isOpening && plan();
    if (!terms) return;
    setOpening(true);
    try {
      await hostTable(terms);
    } catch (error) {
      const why = problemOf(error) ?? say.noServer();
      setOpening(false);
      inform(say.noTable(), why);
    }
  };

  return (
    <button type="button" class="button big aside" aria-disabled={isOpening} onClick={open}>
      <span>{say.playOnline()}</span>
    </button>
  );
}
