import type { VNode } from "preact";
import type { Plan } from "../../../core/game.ts";
import { definitionOf } from "../../../games/index.ts";
import { slotOf } from "../../../table/open.ts";
import { DiceRollerFirstWindow } from "../../games/dice-roller/first-window.tsx";
import { RaceFirstWindow } from "../../games/unique-six/race-first-window.tsx";
import { LocalTable } from "../../links/local-table.ts";
import { replaceTable } from "../../links/replacing.ts";
import { linkTo } from "../../platform/route.ts";
import { Frame } from "../../shell/frame.tsx";
import { titleOf } from "./lobby.tsx";

/** A game's first window after an online match. The game's own route may be showing another match. */
export function NewSettings({ game }: Pick<Plan, "game">): VNode {
  const FirstWindow = game === "dice-roller" ? DiceRollerFirstWindow : RaceFirstWindow;
  return (
    <Frame title={titleOf({ game })}>
      <FirstWindow start={startHere} />
    </Frame>
  );
}

async function startHere(plan: Plan): Promise<void> {
  const slot = slotOf(plan);
  const table = new LocalTable(definitionOf(plan.game), slot);
  await table.catchUp();
  if (await replaceTable(table, "Replace the game under way on this device?", plan))
    location.hash = linkTo(slot);
}
