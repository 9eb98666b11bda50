import type { FunctionComponent, VNode } from "preact";
import type { Definition, Setup } from "../../core/game.ts";
import { looking } from "../../messages/compiled/stage.ts";
import type { Rules } from "../links/local-table.ts";
import type { TableLink } from "../links/table-link.ts";
import { type Lazy, lazy } from "../platform/lazy.tsx";
import { DidNotLoad } from "../shell/message.tsx";
import { useIsSlow, Waiting } from "../shell/waiting.tsx";

type Window = FunctionComponent<{ link: TableLink }>;

/** What a form's `table.tsx` exports. */
interface TableFile {
  GameWindow: Window;
  definitionFor(setup: Setup): Promise<Definition>;
}

/** A table whose code is fetched when it is first shown. A slow network does not leave the screen blank. */
export function lazyTable<P extends object>(load: () => Promise<FunctionComponent<P>>): Lazy<P> {
  return lazy(load, <DidNotLoad />, <OnItsWay />);
}

function OnItsWay(): VNode | null {
  return useIsSlow(true) ? <Waiting>{looking()}</Waiting> : null;
}

/** A table that follows a first window. It arrives while that is read, and Start waits for it. */
export function laterTable(load: () => Promise<TableFile>): { GameWindow: Window; rules: Rules } {
  return {
    GameWindow: lazyTable(async () => (await load()).GameWindow).fetchNow(),
    rules: async (setup) => (await load()).definitionFor(setup),
  };
}
