import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { seededPlan } from "../../table/plans.ts";
import type { Plan } from "../../table/save.ts";
import { route, showSeed } from "../route.ts";
import type { Slot } from "../storage/database.ts";
import { storageChanged } from "../storage/tabs.ts";
import { DidNotLoad } from "../ui/message.tsx";
import { useIsSlow, Waiting } from "../ui/waiting.tsx";
import { useWatched } from "../watched.ts";
import { LocalLink } from "./local-link.ts";
import { LocalTable, type Seating } from "./local-table.ts";
import { isUnderWay } from "./quitting.ts";
import { replaceTable } from "./replacing.ts";
import type { TableLink } from "./table-link.ts";

interface Props {
  slot: Slot;
  seating?: Seating;
  firstWindow?(start: (plan: Plan) => void): VNode;
  /** What a game with no first window starts with. */
  plan?: Plan;
  children(link: TableLink): VNode;
}

/** A game's route: its first window, or the game under way. */
export function LocalGame({ slot, seating, firstWindow, plan, children }: Props): VNode | null {
  const [table] = useState(() => new LocalTable(slot, seating));
  const [state, setState] = useState<"opening" | "open" | "failed">("opening");
  const step = useWatched(table.latest);
  const { seed } = useWatched(route);
  const link = useMemo(() => step && new LocalLink(table, step), [step === null]);
  const isOpen = state === "open";
  const isSlow = useIsSlow(state === "opening");

  // A stored or seeded game needs code that is fetched only then.
  const fail = (): void => setState("failed");
  const start = (chosen: Plan): Promise<void> =>
    table.start(seededPlan(chosen, route.value.seed)).catch(fail);

  useLayoutEffect(() => link?.follow(), [link]);
  useLayoutEffect(() => {
    table.catchUp().then(() => setState("open"), fail);
    return storageChanged.watch(() => table.catchUp().catch(fail));
  }, [table]);
  useLayoutEffect(() => {
    if (isOpen && !link && plan) start(plan);
  }, [isOpen, link]);
  useLayoutEffect(() => {
    if (isOpen) followSeed(table, seed, plan ? seededPlan(plan, seed) : null).catch(fail);
  }, [isOpen, seed]);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    // From here on, the address follows each new table, from this tab or another.
    return table.latest.watch((next) => next?.record === null && showSeed(next.header.setup.seed));
  }, [isOpen]);

  if (isSlow) return <Waiting>Looking for your game…</Waiting>;
  if (!isOpen) return state === "failed" ? <DidNotLoad /> : null;
  return link ? children(link) : (firstWindow?.(start) ?? null);
}

/** Settles a difference between the seed in the address and the seed of the table. */
async function followSeed(table: LocalTable, wanted: string | undefined, plan: Plan | null): Promise<void> {
  const step = table.latest.value;
  if (!step || step.header.setup.seed === wanted) return;
  const { path } = route.value;
  // A route with no seed shows whatever game is under way.
  const playsOn =
    (wanted === undefined && isUnderWay(step)) ||
    !(await replaceTable(table, "Play the seed of this link?", plan));
  if (playsOn && route.value.path === path && route.value.seed === wanted) showSeed(step.header.setup.seed);
}
