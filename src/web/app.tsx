import type { FunctionComponent, VNode } from "preact";
import { DiceRollerScreen } from "./games/dice-roller/screen.tsx";
import { RaceScreen, SoloScreen } from "./games/unique-six/screens.tsx";
import { Home } from "./pages/home/home.tsx";
import { lazy } from "./platform/lazy.tsx";
import { route } from "./platform/route.ts";
import { useWatched } from "./platform/watched.ts";
import { NotFound, NotLoaded } from "./shell/message.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { Dialogs } from "./ui/dialog.tsx";

/** A route's screen. One that ends in "/:id" is given that last part of the address. */
const SCREENS = new Map<string, FunctionComponent<{ id: string; link?: never }>>([
  ["", Home],
  ["dice-roller", DiceRollerScreen],
  ["unique-six", SoloScreen],
  ["unique-six/race", RaceScreen],
  [
    "history",
    lazy(async () => (await import("./pages/history/history-screen.tsx")).HistoryScreen, <NotLoaded />),
  ],
  [
    "history/:id",
    lazy(async () => (await import("./pages/history/replay-screen.tsx")).ReplayScreen, <NotLoaded />),
  ],
  [
    "table/:id",
    lazy(async () => (await import("./pages/online/online-screen.tsx")).OnlineScreen, <NotLoaded />),
  ],
  ["odds", lazy(async () => (await import("./pages/odds/odds-screen.tsx")).loadOddsScreen(), <NotLoaded />)],
]);

export function App(): VNode {
  const { path } = useWatched(route);
  const [section, ...id] = path.split("/");
  const Screen = SCREENS.get(path) ?? SCREENS.get(`${section}/:id`) ?? NotFound;
  return (
    <>
      <Screen key={path} id={id.join("/")} />
      <Dialogs />
      <Announcer />
    </>
  );
}
