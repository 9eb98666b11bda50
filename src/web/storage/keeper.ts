import type { MoveRecord } from "../../rules/words.ts";
import type { Header, Numbered, Save } from "../../table/save.ts";

/** A game's route, which has at most one table at a time. */
export type Slot = "dice-roller" | "unique-six" | "unique-six/race";

const saves = new Map<Slot, Save>();

/** Keeps each slot's game while its screen is closed. */
export const keeper = {
  async current(slot: Slot): Promise<Save | null> {
    return saves.get(slot) ?? null;
  },

  async begin(slot: Slot, header: Header | null): Promise<void> {
    if (header) saves.set(slot, { ...header, moves: [] });
    else saves.delete(slot);
  },

  async append(slot: Slot, record: Numbered<MoveRecord>): Promise<void> {
    saves.get(slot)?.moves.push(record);
  },
};
