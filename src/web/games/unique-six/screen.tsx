import type { VNode } from "preact";
import { title } from "../../../messages/compiled/unique-six.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import type { TableLink } from "../../links/table-link.ts";
import { DisplaySixNumbersPanel } from "./display-six-numbers-panel.tsx";
import { SixNumbersPanel } from "./six-numbers-panel.tsx";

const RULES = [say.soloRuleGoal, say.soloRuleRepeat, say.soloRuleScore];

export function SoloScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel title={title} rules={RULES}>
      <SixNumbersPanel link={link} />
    </DisplaySixNumbersPanel>
  );
}
