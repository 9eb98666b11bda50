/** The one list of what the app knows of each game. A game that it lacks is a compile error. */
import type { FunctionComponent, VNode } from "preact";
import type { GameId } from "../../games/index.ts";
import { slotOf } from "../../table/table.ts";
import { type Extras, ExtrasContext } from "../table/stage.tsx";
import type { TableLink } from "../table/table-link.ts";
import type { About } from "./about.ts";
import { aboutDiceRoller } from "./dice-roller/about.tsx";
import { aboutUniqueSix } from "./unique-six/about.tsx";

export const ABOUT: Record<GameId, About> = {
  "dice-roller": aboutDiceRoller,
  "unique-six": aboutUniqueSix,
};

export function aboutOf(game: string): About {
  return ABOUT[game as GameId];
}

/** By the path of each form. */
export const GAME_SCREENS = new Map(
  Object.values(ABOUT).flatMap(({ cards }) => cards.map(({ path, Screen }) => [path, Screen] as const)),
);

/** The real table of whichever game a link leads to. */
export function TableScreen({ link, ...extras }: { link: TableLink } & Extras): VNode {
  const Screen = GAME_SCREENS.get(slotOf(link.latest.value.header)) as FunctionComponent<{ link: TableLink }>;
  return (
    <ExtrasContext.Provider value={extras}>
      <Screen link={link} />
    </ExtrasContext.Provider>
  );
}
