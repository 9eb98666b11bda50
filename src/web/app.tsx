import type { VNode } from "preact";
import { DiceRollerScreen } from "./dice-roller/screen.tsx";
import { Home } from "./home/home.tsx";
import { route } from "./route.ts";
import { Announcer } from "./ui/announcer.tsx";
import { Dialogs } from "./ui/dialog.tsx";
import { Frame } from "./ui/frame.tsx";
import { Message } from "./ui/message.tsx";
import { DisplaySixNumbersPanel } from "./unique-six/display-six-numbers-panel.tsx";
import { SixNumbersPanel } from "./unique-six/six-numbers-panel.tsx";
import { SixNumbersPanel2 } from "./unique-six/six-numbers-panel2.tsx";
import { useWatched } from "./watched.ts";

export function App(): VNode {
  const { path } = useWatched(route);
  return (
    <>
      <Screen key={path} path={path} />
      <Dialogs />
      <Announcer />
    </>
  );
}

function Screen({ path }: { path: string }): VNode {
  if (path === "") return <Home />;
  if (path === "dice-roller") return <DiceRollerScreen />;
  if (path === "unique-six/race") {
    return (
      <DisplaySixNumbersPanel isRace>
        <SixNumbersPanel2 />
      </DisplaySixNumbersPanel>
    );
  }
  if (path === "unique-six") {
    return (
      <DisplaySixNumbersPanel>
        <SixNumbersPanel />
      </DisplaySixNumbersPanel>
    );
  }
  return (
    <Frame title="Not found">
      <Message heading="No table here">This address leads to no game.</Message>
    </Frame>
  );
}
