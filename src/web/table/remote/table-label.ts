import { formOf } from "../../../core/game.ts";
import { inSentence } from "../../../core/names.ts";
import { GAMES } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import { listed } from "../../../i18n/formats.ts";
import { seatsOnline } from "../../../referee/invitation.ts";
import type { TableFacts } from "./seats.ts";

/** What the home page calls an online table. Nothing, if its game is a newer version's. */
export function labelOf({ game, rivals, isLate }: TableFacts): string | undefined {
  const definition = GAMES.find(({ id }) => id === game);
  if (!definition) return undefined;
  const title = formOf(definition, seatsOnline(definition)).title();
  if (isLate) return say.tableLate({ title });
  if (rivals.length === 0) return say.tableWaiting({ title });
  return say.tableWith({ title, names: listed(rivals.map(inSentence), "and") });
}
