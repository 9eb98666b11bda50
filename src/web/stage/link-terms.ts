/** Keeps a game's address and its table in step. */

import type { Plan } from "../../core/game.ts";
import { checkSeed } from "../../core/seed.ts";
import * as say from "../../messages/compiled/table-actions.ts";
import { seededPlan } from "../../table/plans.ts";
import type { LocalTable } from "../links/local-table.ts";
import { replaceTable } from "../links/replacing.ts";
import { isUnderWay } from "../links/table-link.ts";
import type { LinkTerms } from "../platform/address.ts";
import { route, showTerms } from "../platform/route.ts";

/** The settings that a seed's link carries, each with its check: a seed gives the same game only with them. */
export type Carried = Record<string, (written: string) => unknown>;

/** Refuses a link that cannot be played. A game already in the browser opens whatever its seed. */
export function checkLink(link: LinkTerms, carried: Carried, table: Plan | undefined): void {
  if (link.seed !== undefined && link.seed !== table?.setup.seed) checkSeed(link.seed);
  for (const [name, check] of Object.entries(carried)) if (link[name]) check(link[name]);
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
