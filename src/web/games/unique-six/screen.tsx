import type { VNode } from "preact";
import type { TableLink } from "../../links/table-link.ts";
import { DisplaySixNumbersPanel } from "./display-six-numbers-panel.tsx";
import { SixNumbersPanel } from "./six-numbers-panel.tsx";
import { SixNumbersPanel2 } from "./six-numbers-panel2.tsx";

export function SoloScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel>
      <SixNumbersPanel link={link} />
    </DisplaySixNumbersPanel>
  );
}

export function RaceScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel isRace>
      <SixNumbersPanel2 link={link} />
    </DisplaySixNumbersPanel>
  );
}
