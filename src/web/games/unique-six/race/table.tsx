import type { VNode } from "preact";
import type { UniqueSixView } from "../../../../games/unique-six/words.ts";
import * as say from "../../../../messages/compiled/race.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { lazyTable } from "../../../stage/later-table.tsx";
import { Stage } from "../../../stage/stage.tsx";
import { RaceTable } from "./race-table.tsx";
import { CLASSIC } from "./variant.ts";

export { definitionFor } from "../../../../games/unique-six/on-demand.ts";

const PressOnTable = lazyTable(async () => (await import("./press-on/table.tsx")).PressOnTable);

export function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage<UniqueSixView> link={link} houseRules={(view) => (view.houseRules ? [say.rulePressOn()] : [])}>
      {(play) =>
        play.view.houseRules ? <PressOnTable play={play} /> : <RaceTable play={play} variant={CLASSIC} />
      }
    </Stage>
  );
}
