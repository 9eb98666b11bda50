/** The one list of what the app knows of each game. A game that it lacks is a compile error. */
import type { FunctionComponent, VNode } from "preact";
import type { GameId } from "../../games/index.ts";
import { slotOf } from "../../table/open.ts";
import type { TableLink } from "../links/table-link.ts";
import { type Fittings, FittingsContext } from "../stage/stage.tsx";
import type { About } from "./about-game.ts";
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
export function TableScreen({ link, ...fittings }: { link: TableLink } & Fittings): VNode {
  const Screen = GAME_SCREENS.get(slotOf(link.latest.value.header)) as FunctionComponent<{ link: TableLink }>;
  return (
    <FittingsContext.Provider value={fittings}>
      <Screen link={link} />
    </FittingsContext.Provider>
  );
}
