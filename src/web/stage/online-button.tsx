import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Plan } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";

/** Opens an online table, if the first window can give a plan for it. */
export function OnlineButton({ plan }: { plan(): Plan | null }): VNode {
  const [isOpening, setOpening] = useState(false);

  const open = async (): Promise<void> => {
    const terms = !isOpening && plan();
    if (!terms) return;
    setOpening(true);
    try {
      await (await import("../links/remote/host.ts")).hostTable(terms);
    } catch (error) {
      const why =
        error instanceof Refusal ? error.message : "Online play needs a server, and none can be reached.";
      showDialog(
        "No online table",
        <>
          <p>{why}</p>
          <CloseButton />
        </>,
      );
      setOpening(false);
    }
  };

  return (
    <button type="button" class="button big aside" aria-disabled={isOpening} onClick={open}>
      <span>Play online</span>
    </button>
  );
}
