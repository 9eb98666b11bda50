import type { VNode } from "preact";
import * as say from "../../../../messages/compiled/race.ts";
import { raceTitle } from "../../../../messages/compiled/unique-six.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { DisplaySixNumbersPanel } from "../display-six-numbers-panel.tsx";
import { SixNumbersPanel2 } from "./six-numbers-panel2.tsx";

const RULES = [say.ruleTurns, say.ruleOwn, say.ruleWin, say.ruleStart];

export function RaceScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel title={raceTitle} rules={RULES}>
      <SixNumbersPanel2 link={link} />
    </DisplaySixNumbersPanel>
  );
}
