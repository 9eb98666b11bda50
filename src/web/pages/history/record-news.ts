import { joined } from "../../../i18n/formats.ts";
import { isGame } from "../../storage/archive/entry.ts";
import { allEntries } from "../../storage/archive/list.ts";
import { cheer } from "../../table/celebration.tsx";
import type { Step } from "../../table/table-link.ts";
import { recordsBrokenBy } from "./records.ts";

/** Celebrates the records that a game has just beaten. */
export async function cheerRecord(step: Step): Promise<void> {
  if (step.header.setup.seed !== undefined) return;
  const entries = await allEntries();
  const news = recordsBrokenBy(step.header.id, entries.filter(isGame));
  if (news.length > 0) cheer(step, () => joined(...news.map((write) => write())));
}
