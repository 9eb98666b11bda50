/** What a match needs before its first move. */
import { newHeader } from "../table/save.ts";
import { Table } from "../table/table.ts";
import type { PlayFlags } from "./flags.ts";
import type { Match } from "./game.ts";
import type { SaveFile } from "./save-file.ts";

/** The match's table, with its opening bet made. */
export function tableFor(match: Match): Table {
  const table = new Table(match.plain.definition, newHeader(match.plan), match.chanceOf(match.plan.setup));
  if (match.bet !== undefined) table.play({ type: "bet", seat: 0, amount: match.bet });
  return table;
}

/** The file that --save names, checked before any play. */
export async function saveFileOf({ save }: PlayFlags): Promise<SaveFile | undefined> {
  if (save === undefined) return undefined;
  const { SaveFile } = await import("./save-file.ts");
  return SaveFile.claim(save);
}
