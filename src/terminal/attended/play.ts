/** Play with somebody at the keyboard: the settings, the match, and as many more as the players like. */

import { styleText } from "node:util";
import { intro, log, outro } from "@clack/prompts";
import {
  type Definition,
  nameAt,
  nextPlan,
  type Plan,
  type Setup,
  seededPlan,
  standingOf,
} from "../../core/game.ts";
import type { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/text.ts";
import { grouped } from "../../i18n/formats.ts";
import type { Table } from "../../table/table.ts";
import type { PlayFlags } from "../flags.ts";
import type { Attended, Match } from "../game.ts";
import { tableFor } from "../match.ts";
import { holdingSignals, SaveFile } from "../save-file.ts";
import { atTerminal, leave } from "./keyboard.ts";
import { pick } from "./menu.ts";
import { wrapped } from "./screen.ts";
import { EXTRAS, takeTurns } from "./turns.ts";

export async function playAttended(match: Match, flags: PlayFlags): Promise<void> {
  const attended = await match.game.attended();
  const file = await SaveFile.claim(flags.save);
  // A save holds one match, and so do a list of faces and a number of games.
  const isOnlyMatch = Boolean(file || match.script || match.games);
  let table: Table | undefined;
  let refusal: Refusal | undefined;

  await holdingSignals(leave, async () => {
    await atTerminal(async () => {
      welcome(match.game.definition, attended);
      let plan: Plan | null = match.plan;
      // --faces was checked against the present settings, so they must not change.
      if (!match.script) plan = await askSettings(plan, attended, flags);
      let { bet } = match;
      while (plan) {
        table = beginMatch({ ...match, plan, bet }, attended);
        const ending = await takeTurns(table, match, attended);
        if (ending === EXTRAS) {
          if (table.moves.length > 0) bet = standingOf(table.position()).bet?.amount;
          plan = { ...plan, setup: (await attended.extras?.ask(plan.setup)) ?? plan.setup };
          continue;
        }
        refusal = ending;
        bet = match.bet;
        showReview(table, match);
        plan = isOnlyMatch ? null : await askWhatNext(plan, attended);
      }
    });

    if (file && table) await file.write(table.save());
    outro(file && !table ? "No game was begun, so none is saved." : "Goodbye!");
    if (table) file?.announce();
  });
  if (refusal) throw refusal;
}

function welcome({ forms }: Definition, { rules }: Attended): void {
  intro(styleText("bold", forms[0].title()));
  log.message([rules, styleText("dim", "↑ and ↓ choose, Enter confirms, Ctrl-C leaves.")], {
    spacing: 0,
  });
}

async function askSettings({ game, setup }: Plan, attended: Attended, given: PlayFlags): Promise<Plan> {
  return { game, setup: (await attended.firstWindow?.(setup, given)) ?? setup };
}

function beginMatch(match: Match, attended: Attended): Table {
  const { setup } = match.plan;
  const terms = [...(attended.houseRules?.(setup) ?? []), ...computerLines(setup)];
  if (terms.length > 0) log.info(terms.join("\n"));
  const { seed, round } = setup;
  if (seed !== undefined) log.info(`Seeded with ${quote(seed)}, round ${round}.`);

  // The first window may have left a player too poor for --bet.
  const table = tableFor({ ...match, bet: undefined });
  const { bet } = standingOf(table.position());
  if (match.bet === undefined || !bet) return table;
  const amount = Math.min(match.bet, bet.limit);
  if (amount < match.bet) log.warn(`The bet drops to ${grouped(amount)}, which is all that a player has.`);
  table.play({ type: "bet", seat: 0, amount });
  return table;
}

function computerLines(setup: Setup): string[] {
  return setup.players.flatMap(({ computer }, seat) =>
    computer
      ? `The computer plays for ${nameAt(setup, seat)}${setup.houseRules ? `: ${computer}` : ""}.`
      : [],
  );
}

/** Only a match under house rules has choices to review. */
function showReview(table: Table, { game }: Match): void {
  if (!table.header.setup.houseRules || standingOf(table.position()).games === 0) return;
  for (const paragraph of game.review?.(table.save()) ?? []) log.message(paragraph.flatMap(wrapped));
}

/** Gives the next match's plan, or null. Leaving is offered first, as Enter may still be being tapped. */
async function askWhatNext(plan: Plan, attended: Attended): Promise<Plan | null> {
  const next = nextPlan(plan);
  const offers = attended.firstWindow ? ["Rematch", "New settings"] : ["New Game"];
  const { value: answer } = await pick(
    ["What next?"],
    [{ value: "Leave", label: "Leave", shortcut: "q" }, ...offers.map((value) => ({ value, label: value }))],
  );
  if (answer === "Leave") return null;
  if (answer !== "New settings") return next;
  // As in the browser, the first window starts a seed from its first round.
  return askSettings(seededPlan(plan, plan.setup.seed), attended, {});
}
