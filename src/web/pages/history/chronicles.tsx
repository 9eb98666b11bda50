/** Each form's chronicle, with the defaults filled in. */
import type { FunctionComponent } from "preact";
import type { Definition, Form, Plan } from "../../../core/game.ts";
import { GAMES } from "../../../games/index.ts";
import * as say from "../../../messages/compiled/history.ts";
import { listed } from "../../../messages/formats.ts";
import { slotOf } from "../../../table/open.ts";
import { aboutOf } from "../../games/about.ts";
import type { Chronicle } from "../../games/chronicle.ts";
import { lazy } from "../../platform/lazy.tsx";
import { NotLoaded } from "../../shell/message.tsx";
import { type GameEntry, namesIn } from "../../storage/archive/entry.ts";

/** By each form's path, in the order of the games. */
export const chronicles = new Map<string, Chronicle>();

export function chronicleOf(plan: Plan): Chronicle {
  return chronicles.get(slotOf(plan)) as Chronicle;
}

export async function loadChronicles(): Promise<void> {
  const loaded = await Promise.all(GAMES.map(({ id }) => aboutOf(id).history?.()));
  GAMES.forEach(({ forms }: Definition, game) => {
    for (const [index, form] of forms.entries())
      chronicles.set(form.path, { ...defaultsOf(form), ...loaded[game]?.chronicles[index] });
  });
}

/** A screen that is shown once the chronicles have come. */
export function withChronicles<P extends object>(screen: FunctionComponent<P>): FunctionComponent<P> {
  return lazy(() => loadChronicles().then(() => screen), <NotLoaded />);
}

function defaultsOf({ title }: Form): Chronicle {
  return { name: title, kind: title, headline, score: () => "", gone: say.gameGone, contests: [] };
}

function headline(game: GameEntry): string {
  const { winner, over, games } = game.summary;
  const names = namesIn(game);
  const [name = ""] = names.splice(winner ?? 0, 1);
  if (names.length === 0) return name;
  const values = { name, others: listed(names, "and") };
  if (winner !== null) return say.beat(values);
  return over && games > 0 ? say.drew(values) : say.against(values);
}
