import type { VNode } from "preact";
import type { Plan } from "../../../core/game.ts";
import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import { slotOf } from "../../../table/table.ts";
import { aboutOf } from "../../games/index.tsx";
import { linkTo } from "../../platform/route.ts";
import { Frame } from "../../shell/frame.tsx";
import { LocalTable } from "../../table/local-table.ts";
import { replaceTable } from "../../table/replacing.ts";
import { titleOf } from "./lobby.tsx";

/** A game's first window after an online match. The game's own route may be showing another match. */
export function NewSettings({ game }: Pick<Plan, "game">): VNode {
  const { FirstWindow } = aboutOf(game);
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
  if (await replaceTable(table, say.replaceQuestion(), plan)) location.hash = linkTo(slot);
}
