import type { FunctionComponent, VNode } from "preact";
import { DiceRollerScreen } from "./dice-roller/screen.tsx";
import { Home } from "./home/home.tsx";
import { lazy } from "./lazy.tsx";
import { route } from "./route.ts";
import { Announcer } from "./ui/announcer.tsx";
import { Dialogs } from "./ui/dialog.tsx";
import { NotFound, NotLoaded } from "./ui/message.tsx";
import { RaceScreen, SoloScreen } from "./unique-six/screens.tsx";
import { useWatched } from "./watched.ts";

/** A route's screen. One that ends in "/:id" is given that last part of the address. */
const SCREENS = new Map<string, FunctionComponent<{ id: string; link?: never }>>([
  ["", Home],
  ["dice-roller", DiceRollerScreen],
  ["unique-six", SoloScreen],
  ["unique-six/race", RaceScreen],
  ["history", lazy(async () => (await import("./history/history-screen.tsx")).HistoryScreen, <NotLoaded />)],
  [
    "history/:id",
    lazy(async () => (await import("./history/replay-screen.tsx")).ReplayScreen, <NotLoaded />),
  ],
  ["table/:id", lazy(async () => (await import("./online/online-screen.tsx")).OnlineScreen, <NotLoaded />)],
  ["odds", lazy(async () => (await import("./classroom/odds-screen.tsx")).OddsScreen, <NotLoaded />)],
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
