import type { FunctionComponent } from "preact";
import type { Definition, Setup } from "../../core/game.ts";
import type { Rules } from "../links/local-table.ts";
import type { TableLink } from "../links/table-link.ts";
import { lazy } from "../platform/lazy.tsx";
import { DidNotLoad } from "../shell/message.tsx";

type Window = FunctionComponent<{ link: TableLink }>;

/** What a form's `table.tsx` exports. */
interface TableFile {
  GameWindow: Window;
  definitionFor(setup: Setup): Promise<Definition>;
}

/** A table that follows a first window. It arrives while that is read, and Start waits for it. */
export function laterTable(load: () => Promise<TableFile>): { GameWindow: Window; rules: Rules } {
  return {
    GameWindow: lazy(async () => (await load()).GameWindow, <DidNotLoad />).fetchNow(),
    rules: async (setup) => (await load()).definitionFor(setup),
  };
}
