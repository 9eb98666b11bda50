import type { VNode } from "preact";
import type { TableLink } from "../../../links/table-link.ts";
import { useWatched } from "../../../platform/watched.ts";
import { DisplaySixNumbersPanel } from "../display-six-numbers-panel.tsx";
import { SixNumbersPanel2 } from "./six-numbers-panel2.tsx";
import { rulesInForce } from "./variant.ts";

export function RaceScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel seats={2} rules={useWatched(rulesInForce)}>
      <SixNumbersPanel2 link={link} />
    </DisplaySixNumbersPanel>
  );
}
