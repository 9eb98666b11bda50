/** The one list of games' screens. Each game's own code is fetched apart from the page. */
import type { FunctionComponent } from "preact";
import type { GameId } from "../../games/index.ts";
import type { TableLink } from "../links/table-link.ts";
import { type Lazy, lazy } from "../platform/lazy.tsx";
import { NotLoaded } from "../shell/message.tsx";

/** A screen plays on this device. With a link, it shows that table instead. */
type Props = { link?: TableLink };

/** By the path of each form. It begins with the game's id, by which the page finds what to fetch early. */
type Screens = { [Id in GameId]: Record<string, () => Promise<FunctionComponent<Props>>> };

const SCREENS: Screens = {
  "dice-roller": {
    "dice-roller": async () => (await import("./dice-roller/screen.tsx")).DiceRollerScreen,
  },
  "unique-six": {
    "unique-six": async () => (await import("./unique-six/screen.tsx")).SoloScreen,
    "unique-six/race": async () => (await import("./unique-six/race/screen.tsx")).RaceScreen,
  },
};

export const GAME_SCREENS: ReadonlyMap<string, Lazy<Props>> = new Map(
  Object.values(SCREENS)
    .flatMap((forms) => Object.entries(forms))
    .map(([path, load]) => [path, lazy(load, <NotLoaded />)]),
);

/** The games' other routes, which are fetched only when they are visited. */
export const GAME_PAGES: [string, Lazy<Props>][] = [
  [
    "daily",
    lazy(async () => (await import("./dice-roller/daily/daily-screen.tsx")).DailyScreen, <NotLoaded />),
  ],
];
