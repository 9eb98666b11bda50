/** What stands above each save of an export. */
import { styleText } from "node:util";
import { inSentence } from "../core/names.ts";
import { definitionOf } from "../games/index.ts";
import { grouped, listed } from "../i18n/formats.ts";
import type { Save } from "../table/save.ts";

/** A person reads titles, names and local time. A pipe gets what is the same on every machine. */
export function saveHeading({ game, setup, startedAt }: Save, index: number, total: number): string {
  const place = `Save ${grouped(index + 1)} of ${grouped(total)}`;
  if (!process.stdout.isTTY) return `== ${place}: ${game}, ${startedAt} ==`;
  const names = setup.players.map(({ name }) => inSentence(name));
  const what = styleText("bold", `${definitionOf(game).forms[0].title()}: ${listed(names, "and")}`);
  return `== ${what} ==\n${styleText("dim", `${place}, begun ${localTime(startedAt)}`)}`;
}

function localTime(timestamp: string): string {
  const time = new Date(timestamp);
  // A save may spell its offset in a way that Date does not know, such as "+01".
  if (Number.isNaN(time.getTime())) return timestamp;
  return time.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}
