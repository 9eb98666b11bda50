/** A sitting at the terminal: the first window, the match, and as many more as the players like. */
import { styleText } from "node:util";
import { intro, log, outro } from "@clack/prompts";
import { grouped, quote } from "../../core/text.ts";
import { nextPlan, seededPlan } from "../../table/plans.ts";
import type { Plan } from "../../table/save.ts";
import type { Table } from "../../table/table.ts";
import type { DiceRollerFlags } from "../flags.ts";
import { TITLES } from "../headings.ts";
import { type Match, openTable } from "../match.ts";
import { saveFileOf } from "../play.ts";
import { holdingSignals } from "../signals.ts";
import { firstWindow } from "./first-window.ts";
import { atTerminal, leave } from "./keyboard.ts";
import { pick } from "./menu.ts";
import { takeTurns } from "./turns.ts";

const RULES = {
  "dice-roller": "The higher total wins the bet. A coin settles a tie.",
  "unique-six": "Roll in turn. The first to get all six faces wins.",
};

export async function playAttended(match: Match, flags: DiceRollerFlags): Promise<void> {
  const file = await saveFileOf(flags);
  // A save holds one match, and so do a list of faces and a number of games.
  const isOnlyMatch = Boolean(file || match.script || match.games);
  let table: Table | undefined;

  await holdingSignals(leave, async () => {
    await atTerminal(async () => {
      welcome(match.plan);
      let plan: Plan | null = match.plan;
      // Faces were checked against the settings as they stand.
      if (plan.game === "dice-roller" && !match.script) plan = await firstWindow(plan, flags);
      while (plan) {
        table = sitDown({ ...match, plan });
        await takeTurns(table, match);
        plan = isOnlyMatch ? null : await askWhatNext(plan);
      }
    });

    if (file && table) await file.write(table.save());
    outro(file && !table ? "No game was begun, so none is saved." : "Goodbye!");
    if (table) file?.announce();
  });
}

function welcome({ game }: Plan): void {
  intro(styleText("bold", TITLES[game]));
  log.message([RULES[game], styleText("dim", "↑ and ↓ choose, Enter confirms, Ctrl-C leaves.")], {
    spacing: 0,
  });
}

function sitDown(match: Match): Table {
  const { seed, round } = match.plan.setup;
  if (seed !== undefined) log.info(`Seeded with ${quote(seed)}, round ${round}.`);

  // The first window may have left a player too poor for --bet.
  const table = openTable({ ...match, bet: undefined });
  const view = table.view();
  if (match.bet === undefined || view.game !== "dice-roller") return table;
  const amount = Math.min(match.bet, view.betLimit);
  if (amount < match.bet) log.warn(`The bet drops to ${grouped(amount)}, which is all that a player has.`);
  table.play({ type: "bet", seat: 0, amount });
  return table;
}

/** Gives the next match's plan, or null. Leaving is offered first, as Enter may still be being tapped. */
async function askWhatNext(plan: Plan): Promise<Plan | null> {
  const next = nextPlan(plan);
  const offers = next.game === "dice-roller" ? ["Rematch", "New settings"] : ["New Game"];
  const { value: answer } = await pick(
    ["What next?"],
    [{ value: "Leave", label: "Leave", shortcut: "q" }, ...offers.map((value) => ({ value, label: value }))],
  );
  if (answer === "Leave") return null;
  if (answer !== "New settings") return next;
  // As in the browser, the first window starts a seed from its first round.
  const fresh = seededPlan(plan, plan.setup.seed);
  return fresh.game === "dice-roller" ? firstWindow(fresh, {}) : fresh;
}
