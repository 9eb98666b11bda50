import type { Chance } from "../core/chance.ts";
import { formOf, type Plan } from "../core/game.ts";
import { chanceOf } from "../core/seeded.ts";
import { definitionOf } from "../games/index.ts";
import type { Header } from "./save.ts";
import { Table } from "./table.ts";

/** A table for any game in the list, before its first move. */
export function openTable(header: Header, chance: Chance = chanceOf(header.setup)): Table {
  return new Table(definitionOf(header.game), header, chance);
}

/** The route that shows a plan's table. A browser keeps one table for each. */
export function slotOf({ game, setup }: Plan): string {
  return formOf(definitionOf(game), setup.players.length).path;
}

/** The route at which a kept game goes on: its form's, unless it has one of its own. */
export function ownSlotOf(header: Header): string {
  return definitionOf(header.game).ownSlot?.(header.id) ?? slotOf(header);
}
