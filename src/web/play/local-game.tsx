import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { seededPlan } from "../../table/plans.ts";
import type { Plan } from "../../table/save.ts";
import { route, showSeed } from "../route.ts";
import type { Slot } from "../storage/database.ts";
import { changedElsewhere } from "../storage/keeper.ts";
import { useWatched } from "../watched.ts";
import { LocalLink } from "./local-link.ts";
import { LocalTable, type Seating } from "./local-table.ts";
import { isUnderWay } from "./quitting.ts";
import type { TableLink } from "./table-link.ts";

interface Props {
  slot: Slot;
  seating?: Seating;
  /** The first window; or, for a game that has none, the plan that it starts with. */
  opening: ((start: (plan: Plan) => void) => VNode) | Plan;
  children(link: TableLink): VNode;
}

/** A game's route: its first window, or the game under way. */
export function LocalGame({ slot, seating, opening, children }: Props): VNode | null {
  const [table] = useState(() => new LocalTable(slot, seating));
  const [isOpen, setOpen] = useState(false);
  const step = useWatched(table.latest);
  const { seed } = useWatched(route);
  const link = useMemo(() => step && new LocalLink(table, step), [step === null]);

  const start = (plan: Plan): Promise<void> => table.start(seededPlan(plan, route.value.seed));

  useLayoutEffect(() => link?.follow(), [link]);
  useLayoutEffect(() => {
    table.catchUp().then(() => setOpen(true));
    return changedElsewhere.watch(() => table.catchUp());
  }, [table]);
  useLayoutEffect(() => {
    if (isOpen && !link && typeof opening !== "function") start(opening);
  }, [isOpen, link]);
  useLayoutEffect(() => {
    if (isOpen && link)
      followSeed(link, seed, typeof opening === "function" ? null : seededPlan(opening, seed));
  }, [isOpen, seed]);
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    // From here on, the address follows each new table, from this tab or another.
    return table.latest.watch((next) => next?.record === null && showSeed(next.header.setup.seed));
  }, [isOpen]);

  if (!isOpen) return null;
  if (link) return children(link);
  return typeof opening === "function" ? opening(start) : null;
}

/** Settles a difference between the seed in the address and the seed of the table. */
async function followSeed(link: LocalLink, wanted: string | undefined, plan: Plan | null): Promise<void> {
  const step = link.latest.value;
  const { path } = route.value;
  const { seed } = step.header.setup;
  if (wanted === seed) return;
  // A route with no seed shows whatever game is under way.
  const playsOn =
    (wanted === undefined && isUnderWay(step)) || !(await link.replace("Play the seed of this link?", plan));
  if (playsOn && route.value.path === path && route.value.seed === wanted) showSeed(seed);
}
