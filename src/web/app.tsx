import type { FunctionComponent, VNode } from "preact";
import { GAME_PAGES, GAME_SCREENS } from "./games/index.tsx";
import { afterPaint, type Lazy, lazy } from "./platform/lazy.tsx";
import { route } from "./platform/route.ts";
import { useWatched } from "./platform/watched.ts";
import { NotFound, NotLoaded } from "./shell/message.tsx";
import { finale } from "./stage/stage.tsx";
import { Announcer } from "./ui/announcer.tsx";

/** One whose route ends in "/:id" is given that last part of the address. */
type Props = { id: string; link?: never };

const page = (load: () => Promise<FunctionComponent<Props>>): Lazy<Props> => lazy(load, <NotLoaded />);
const Home = page(async () => (await import("./pages/home/home.tsx")).Home);

const Dialogs = afterPaint(async () => (await import("./ui/dialog.tsx")).Dialogs);

const SCREENS = new Map<string, FunctionComponent<Props>>([
  ["", Home],
  ...GAME_SCREENS,
  ...GAME_PAGES,
  ["history", page(async () => (await import("./pages/history/history-screen.tsx")).HistoryScreen)],
  ["history/:id", page(async () => (await import("./pages/history/replay-screen.tsx")).ReplayScreen)],
  ["table/:id", page(async () => (await import("./pages/online/online-screen.tsx")).OnlineScreen)],
  ["odds", page(async () => (await import("./pages/odds/odds-screen.tsx")).loadOddsScreen())],
  ["class", page(async () => (await import("./pages/class/own-board.tsx")).OwnBoard)],
  ["class/:id", page(async () => (await import("./pages/class/class-screen.tsx")).ClassScreen)],
]);

// Records are History's, which a table knows nothing of. A game is whole without the cheer.
finale.watch(
  (step) =>
    step && import("./pages/history/record-news.ts").then((news) => news.cheerRecord(step)).catch(() => {}),
);

/** Going between Home and the games then needs no network, with or without a service worker. */
export function fetchScreensAhead(): void {
  for (const screen of [Home, ...GAME_SCREENS.values()]) screen.fetchAhead();
}

export function App(): VNode {
  const { path } = useWatched(route);
  const [section, ...id] = path.split("/");
  const Screen = SCREENS.get(path) ?? SCREENS.get(`${section?.toLowerCase()}/:id`) ?? NotFound;
  return (
    <>
      <Screen key={path} id={id.join("/")} />
      <Dialogs />
      <Announcer />
    </>
  );
}
