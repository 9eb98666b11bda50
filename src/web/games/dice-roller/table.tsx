import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import type { Step, TableLink } from "../../links/table-link.ts";
import { lazyTable } from "../../stage/later-table.tsx";
import { Stage } from "../../stage/stage.tsx";
import { Match } from "./match.tsx";
import { progress } from "./progress.ts";

export { definitionFor } from "../../../games/dice-roller/on-demand.ts";

const HouseWindow = lazyTable(async () => (await import("./house/window.tsx")).HouseWindow);

export function GameWindow({ link }: { link: TableLink }): VNode {
  // Only a new match can change this, so a throw draws nothing twice.
  const [, noteKind] = useState<boolean>();
  useLayoutEffect(() => link.latest.watch((step) => noteKind(isClassic(step))), [link]);
  if (!isClassic(link.latest.value)) return <HouseWindow link={link} />;
  return (
    <Stage link={link} progress={progress}>
      {(play) => <Match play={play} />}
    </Stage>
  );
}

export function rulesInWords(): string[] {
  return [say.ruleBet(), say.ruleThrow(), say.ruleWin(), say.ruleTie(), say.ruleEnd()];
}

function isClassic({ view }: Step): boolean {
  const { houseRules, length } = view as DiceRollerView;
  return !houseRules && !length;
}
