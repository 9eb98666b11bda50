import type { VNode } from "preact";
import type { TableLink } from "../../links/table-link.ts";
import { DisplaySixNumbersPanel } from "./display-six-numbers-panel.tsx";
import { SixNumbersPanel } from "./six-numbers-panel.tsx";

export function SoloScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel>
      <SixNumbersPanel link={link} />
    </DisplaySixNumbersPanel>
  );
}
