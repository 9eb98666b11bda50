import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAME_SCREENS } from "./games/index.tsx";
import { Home } from "./pages/home/home.tsx";
import { route } from "./platform/route.ts";
import { useWatched } from "./platform/watched.ts";
import { language } from "./shell/languages.ts";
import { NotFound, NotLoaded } from "./shell/message.tsx";
import { finale } from "./table/stage.tsx";
import { Announcer } from "./ui/announcer.tsx";
import { Dialogs } from "./ui/dialog.tsx";

/** A screen whose route ends in "/:id" is given that last part of the address. */
type Screen = FunctionComponent<{ id: string; link?: never }>;

const history = (): Promise<typeof import("./pages/history/history-screen.tsx")> =>
  import("./pages/history/history-screen.tsx");

const practice = (): Promise<typeof import("./pages/coach/practice.tsx")> =>
  import("./pages/coach/practice.tsx");

/** Home and the games come with the app. Every other page is fetched when it is first shown. */
const SCREENS = new Map<string, Screen>([
  ["", Home],
  ...GAME_SCREENS,
  ["daily", page(async () => (await import("./pages/coach/daily-screen.tsx")).DailyScreen)],
  ["practice", page(async () => (await practice()).PracticeScreen)],
  ["again/:id", page(async () => (await practice()).TryAgainScreen)],
  ["history", page(async () => (await history()).HistoryScreen)],
  ["history/:id", page(async () => (await import("./pages/history/replay-screen.tsx")).ReplayScreen)],
  ["table/:id", page(async () => (await import("./pages/online/online-screen.tsx")).OnlineScreen)],
  ["odds", page(async () => (await import("./pages/odds/odds-screen.tsx")).OddsScreen)],
  ["class", page(async () => (await import("./pages/class/own-board.tsx")).OwnBoard)],
  ["class/:id", page(async () => (await import("./pages/class/class-screen.tsx")).ClassScreen)],
]);

// History knows the records, so it is loaded to cheer a new one. If it fails to load, only the cheer is lost.
finale.watch(
  (step) =>
    step &&
    history()
      .then(({ cheerRecord }) => cheerRecord(step))
      .catch(() => {}),
);

function page(load: () => Promise<Screen>): Screen {
  let Loaded: Screen | undefined;
  return (props) => {
    const [hasFailed, setFailed] = useState<boolean>();
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (screen) => {
          Loaded = screen;
          setFailed(false);
        },
        () => setFailed(true),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return hasFailed ? <NotLoaded /> : null;
  };
}

export function App(): VNode {
  const { path } = useWatched(route);
  // A change of language draws everything again.
  useWatched(language);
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
