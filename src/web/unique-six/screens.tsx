import type { VNode } from "preact";
import { DisplaySixNumbersPanel } from "./display-six-numbers-panel.tsx";
import { SixNumbersPanel } from "./six-numbers-panel.tsx";
import { SixNumbersPanel2 } from "./six-numbers-panel2.tsx";

export function SoloScreen(): VNode {
  return (
    <DisplaySixNumbersPanel>
      <SixNumbersPanel />
    </DisplaySixNumbersPanel>
  );
}

export function RaceScreen(): VNode {
  return (
    <DisplaySixNumbersPanel isRace>
      <SixNumbersPanel2 />
    </DisplaySixNumbersPanel>
  );
}
