/** Keeps a game's address and its table in step. */

import { checkChoice } from "../../core/checks.ts";
import type { Plan } from "../../core/game.ts";
import { checkSeed } from "../../core/seed.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "../../games/dice-roller/setup.ts";
import { badDice, badRolls } from "../../messages/compiled/dice-roller-refusals.ts";
import { seededPlan } from "../../table/plans.ts";
import type { LocalTable } from "../links/local-table.ts";
import { isUnderWay } from "../links/quitting.ts";
import { replaceTable } from "../links/replacing.ts";
import type { LinkTerms } from "../platform/address.ts";
import { route, showTerms } from "../platform/route.ts";

/** Refuses a link that cannot be played. A game already in the browser opens whatever its seed. */
export function checkLink({ seed, dice, rolls }: LinkTerms, table: Plan | undefined): void {
  if (seed !== undefined && seed !== table?.setup.seed) checkSeed(seed);
  if (dice !== undefined) checkChoice(dice, DICE_CHOICES.map(String), badDice);
  if (rolls !== undefined) checkChoice(rolls, ROLL_CHOICES.map(String), badRolls);
}

/** A seed gives the same game only with the same dice and rolls, so its link carries them. */
export function showTable(table: Plan): void {
  showTerms(table.setup.seed === undefined ? {} : termsOf(table));
}

/** Settles a difference between the address and the table. `plan` is for a game with no first window. */
export async function followLink(table: LocalTable, plan: Plan | undefined): Promise<void> {
  const step = table.latest.value;
  if (!step) return;
  const wanted = route.value;
  const playsOn =
    isLinkTo(step.header, wanted) ||
    // A route with no seed shows whatever game is under way.
    (wanted.seed === undefined && isUnderWay(step)) ||
    !(await replaceTable(table, "Play the seed of this link?", plan ? seededPlan(plan, wanted.seed) : null));
  if (playsOn && route.value === wanted) showTable(step.header);
}

function termsOf({ setup }: Plan): LinkTerms {
  const { seed } = setup;
  return "dice" in setup && "rolls" in setup
    ? { seed, dice: String(setup.dice), rolls: String(setup.rolls) }
    : { seed };
}

function isLinkTo(table: Plan, link: LinkTerms): boolean {
  const own = termsOf(table);
  const agrees = (name: "dice" | "rolls"): boolean => !own[name] || !link[name] || own[name] === link[name];
  return own.seed === link.seed && agrees("dice") && agrees("rolls");
}
