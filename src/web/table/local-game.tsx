import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Definition, Plan } from "../../core/game.ts";
import { seededPlan } from "../../core/game.ts";
import { attempt, explain, Refusal } from "../../core/refusal.ts";
import { checkSeed } from "../../core/seeded.ts";
import * as say from "../../i18n/compiled/stage.ts";
import * as sayTableActions from "../../i18n/compiled/table-actions.ts";
import { type LinkTerms, writeAddress } from "../platform/address.ts";
import { route, showTerms } from "../platform/route.ts";
import { useWatched } from "../platform/watched.ts";
import { DidNotLoad, Message, useIsSlow, Waiting } from "../shell/message.tsx";
import type { Slot } from "../storage/database.ts";
import { storageChanged } from "../storage/tabs.ts";
import { LocalLink } from "./local-link.ts";
import { LocalTable } from "./local-table.ts";
import { replaceTable } from "./replacing.ts";
import { isUnderWay, type TableLink } from "./table-link.ts";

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

/** The settings that a seed's link carries, each with its check: a seed gives the same game only with them. */
export type Carried = Record<string, (written: string) => unknown>;

/** Refuses a link that cannot be played. A game already in the browser opens whatever its seed. */
function checkLink(link: LinkTerms, carried: Carried, table: Plan | undefined): void {
  if (link.seed !== undefined && link.seed !== table?.setup.seed) checkSeed(link.seed);
  for (const [name, check] of Object.entries(carried)) if (link[name]) check(link[name]);
}

export function showTable(table: Plan, carried: Carried): void {
  showTerms(table.setup.seed === undefined ? {} : termsOf(table, carried));
}

/** Settles a difference between the address and the table. `plan` is for a game with no first window. */
async function followLink(table: LocalTable, carried: Carried, plan?: Plan): Promise<void> {
  const step = table.latest.value;
  if (!step) return;
  const wanted = route.value;
  const playsOn =
    isLinkTo(step.header, carried, wanted) ||
    // A route with no seed shows whatever game is under way.
    (wanted.seed === undefined && isUnderWay(step)) ||
    !(await replaceTable(table, sayTableActions.askPlayLink(), plan ? seededPlan(plan, wanted.seed) : null));
  if (playsOn && route.value === wanted) showTable(step.header, carried);
}

function termsOf({ setup }: Plan, carried: Carried): LinkTerms {
  // A link writes `houseRules` as "house-rules", and a list with commas.
  const terms = Object.entries(setup).map(([key, value]) => [
    key.replace(/[A-Z]/g, "-$&").toLowerCase(),
    String(value),
  ]);
  return { seed: setup.seed, ...Object.fromEntries(terms.filter(([name = ""]) => name in carried)) };
}

function isLinkTo(table: Plan, carried: Carried, link: LinkTerms): boolean {
  const own = termsOf(table, carried);
  return (
    own.seed === link.seed && Object.keys(carried).every((name) => !link[name] || own[name] === link[name])
  );
}
