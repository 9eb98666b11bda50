/** A sitting at the terminal: the first window, the match, and as many more as the players like. */
import { styleText } from "node:util";
import { intro, log, outro } from "@clack/prompts";
import { type Definition, nextPlan, type Plan, seededPlan, standingOf } from "../../core/game.ts";
import type { Refusal } from "../../core/refusal.ts";
import { quote } from "../../core/text.ts";
import { grouped } from "../../i18n/formats.ts";
import type { Table } from "../../table/table.ts";
import type { PlayFlags } from "../flags.ts";
import type { Attended, Match } from "../game.ts";
import { terminalGame } from "../games/index.ts";
import { saveFileOf, tableFor } from "../match.ts";
import { holdingSignals } from "../signals.ts";
import { EXTRAS } from "./ask-move.ts";
import { computerLines } from "./computers.ts";
import { atTerminal, leave } from "./keyboard.ts";
import { pick } from "./menu.ts";
import { wrapped } from "./screen.ts";
import { takeTurns } from "./turns.ts";

export async function playAttended(match: Match, flags: PlayFlags): Promise<void> {
  const { attended } = await terminalGame(match.plan.game).attended();
  const file = await saveFileOf(flags);
  // A save holds one match, and so do a list of faces and a number of games.
  const isOnlyMatch = Boolean(file || match.script || match.games);
  let table: Table | undefined;
  let shortage: Refusal | undefined;

  await holdingSignals(leave, async () => {
    await atTerminal(async () => {
      welcome(match.plain.definition, attended);
      let plan: Plan | null = match.plan;
      // Faces were checked against the settings as they stand.
      if (!match.script) plan = await askSettings(plan, attended, flags);
      let { bet } = match;
      while (plan) {
        const { plain } = await terminalGame(plan.game).plain(plan.setup);
        table = sitDown({ ...match, plain, plan, bet }, attended);
        const ending = await takeTurns(table, match, attended);
        if (ending === EXTRAS) {
          if (table.moves.length > 0) bet = standingOf(table.position()).bet?.amount;
          plan = { ...plan, setup: (await attended.extras?.ask(plan.setup)) ?? plan.setup };
          continue;
        }
        shortage = ending;
        bet = match.bet;
        await showReview(table);
        plan = isOnlyMatch ? null : await askWhatNext(plan, attended);
      }
    });

    if (file && table) await file.write(table.save());
    outro(file && !table ? "No game was begun, so none is saved." : "Goodbye!");
    if (table) file?.announce();
  });
  if (shortage) throw shortage;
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

function sitDown(match: Match, attended: Attended): Table {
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

/** Only a match with choices has anything to teach. */
async function showReview(table: Table): Promise<void> {
  const { game, setup } = table.header;
  if (!setup.houseRules || standingOf(table.position()).games === 0) return;
  const coach = await terminalGame(game).review?.();
  for (const paragraph of coach?.review(table.save()) ?? []) log.message(paragraph.flatMap(wrapped));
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
