import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Definition, Plan } from "../../core/game.ts";
import { attempt, explain, Refusal } from "../../core/refusal.ts";
import * as say from "../../messages/compiled/stage.ts";
import { seededPlan } from "../../table/plans.ts";
import { LocalLink } from "../links/local-link.ts";
import { LocalTable } from "../links/local-table.ts";
import type { TableLink } from "../links/table-link.ts";
import { writeAddress } from "../platform/address.ts";
import { route, showTerms } from "../platform/route.ts";
import { useWatched } from "../platform/watched.ts";
import { DidNotLoad, Message } from "../shell/message.tsx";
import { useIsSlow, Waiting } from "../shell/waiting.tsx";
import type { Slot } from "../storage/database.ts";
import { storageChanged } from "../storage/tabs.ts";
import { type Carried, checkLink, followLink, showTable } from "./link-terms.ts";

interface Props {
  definition: Definition;
  slot: Slot;
  carried?: Carried;
  firstWindow?(start: (plan: Plan) => void): VNode;
  /** What a game with no first window starts with. */
  plan?: Plan;
  children(link: TableLink): VNode;
}

/** A game's route: its first window, or the game under way. */
export function LocalGame({
  definition,
  slot,
  carried = {},
  firstWindow,
  plan,
  children,
}: Props): VNode | null {
  const [table] = useState(() => new LocalTable(definition, slot));
  const [state, setState] = useState<"opening" | "open" | "failed">("opening");
  const step = useWatched(table.latest);
  const address = useWatched(route);
  const problem = attempt(() => checkLink(address, carried, step?.header));
  const link = useMemo(() => step && new LocalLink(table, step), [step === null]);
  const isOpen = state === "open" && !problem;
  const isSlow = useIsSlow(state === "opening");

  const fail = (): void => setState("failed");
  const start = (chosen: Plan, isUnasked?: boolean): Promise<void> =>
    table.start(seededPlan(chosen, route.value.seed), isUnasked).catch(fail);

  useLayoutEffect(() => link?.follow(), [link]);
  useLayoutEffect(() => {
    table.catchUp().then(() => setState("open"), fail);
    return storageChanged.watch(() => table.catchUp().catch(fail));
  }, [table]);
  useLayoutEffect(() => {
    if (isOpen && !link && plan) start(plan, true);
  }, [isOpen, link]);
  useLayoutEffect(() => {
    if (isOpen) followLink(table, carried, plan).catch(fail);
  }, [isOpen, writeAddress("", address)]);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    // From here on, the address follows each new table, from this tab or another.
    return table.latest.watch((next) => next?.record === null && showTable(next.header, carried));
  }, [isOpen]);

  if (isSlow) return <Waiting>{say.looking()}</Waiting>;
  if (state === "open" && problem instanceof Refusal) return <BadLink problem={problem} />;
  if (!isOpen) return state === "failed" ? <DidNotLoad /> : null;
  return link ? children(link) : (firstWindow?.(start) ?? null);
}

function BadLink({ problem }: { problem: Refusal }): VNode {
  const leave = (
    <button type="button" class="button go" onClick={() => showTerms({})}>
      {say.leaveLink()}
    </button>
  );
  return (
    <Message heading={say.badLink()} action={leave}>
      {explain(problem)}
    </Message>
  );
}
