/** Keeps a game's address and its table in step. */

import type { Plan } from "../../core/game.ts";
import { checkSeed } from "../../core/seed.ts";
import * as say from "../../messages/compiled/table-actions.ts";
import { seededPlan } from "../../table/plans.ts";
import type { LocalTable } from "../links/local-table.ts";
import { isUnderWay } from "../links/quitting.ts";
import { replaceTable } from "../links/replacing.ts";
import type { LinkTerms } from "../platform/address.ts";
import { route, showTerms } from "../platform/route.ts";

/** The settings that a seed's link carries, each with its check: a seed gives the same game only with them. */
export type Carried = Partial<Record<keyof LinkTerms, (written: string) => unknown>>;

/** Refuses a link that cannot be played. A game already in the browser opens whatever its seed. */
export function checkLink(link: LinkTerms, carried: Carried, table: Plan | undefined): void {
  if (link.seed !== undefined && link.seed !== table?.setup.seed) checkSeed(link.seed);
  for (const name of namesIn(carried)) if (link[name] !== undefined) carried[name]?.(link[name]);
}

export function showTable(table: Plan, carried: Carried): void {
  showTerms(table.setup.seed === undefined ? {} : termsOf(table, carried));
}

/** Settles a difference between the address and the table. `plan` is for a game with no first window. */
export async function followLink(table: LocalTable, carried: Carried, plan?: Plan): Promise<void> {
  const step = table.latest.value;
  if (!step) return;
  const wanted = route.value;
  const playsOn =
    isLinkTo(step.header, carried, wanted) ||
    // A route with no seed shows whatever game is under way.
    (wanted.seed === undefined && isUnderWay(step)) ||
    !(await replaceTable(table, say.askPlayLink(), plan ? seededPlan(plan, wanted.seed) : null));
  if (playsOn && route.value === wanted) showTable(step.header, carried);
}

function namesIn(carried: Carried): (keyof LinkTerms)[] {
  return Object.keys(carried) as (keyof LinkTerms)[];
}

function termsOf({ setup }: Plan, carried: Carried): LinkTerms {
  const terms = Object.entries(setup).filter(([name]) => name in carried);
  return { seed: setup.seed, ...Object.fromEntries(terms.map(([name, value]) => [name, String(value)])) };
}

function isLinkTo(table: Plan, carried: Carried, link: LinkTerms): boolean {
  const own = termsOf(table, carried);
  return own.seed === link.seed && namesIn(carried).every((name) => !link[name] || own[name] === link[name]);
}
