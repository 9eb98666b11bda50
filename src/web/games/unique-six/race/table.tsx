import type { VNode } from "preact";
import type { UniqueSixView } from "../../../../games/unique-six/words.ts";
import * as say from "../../../../messages/compiled/race.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { lazy } from "../../../platform/lazy.tsx";
import { DidNotLoad } from "../../../shell/message.tsx";
import { Stage } from "../../../stage/stage.tsx";
import { RaceTable } from "./race-table.tsx";
import { CLASSIC } from "./variant.ts";

export { definitionFor } from "../../../../games/unique-six/on-demand.ts";

const PressOnTable = lazy(async () => (await import("./press-on/table.tsx")).PressOnTable, <DidNotLoad />);

export function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage<UniqueSixView> link={link} houseRules={(view) => (view.houseRules ? [say.rulePressOn()] : [])}>
      {(play) =>
        play.view.houseRules ? <PressOnTable play={play} /> : <RaceTable play={play} variant={CLASSIC} />
      }
    </Stage>
  );
}
