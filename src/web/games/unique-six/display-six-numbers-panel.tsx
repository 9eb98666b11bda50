import "./unique-six.css";
import { Component, type ComponentChildren, type VNode } from "preact";
import { Frame } from "../../shell/frame.tsx";

const SOLO_RULES = [
  "Roll the die until each of its six faces has come up.",
  "A repeat adds nothing, but it counts as a roll.",
  "The fewer rolls, the better. Most games take about 13.",
];

const RACE_RULES = [
  "Take turns to roll one die.",
  "Each of you collects your own six faces. A repeat adds nothing.",
  "The first to have all six wins, at once.",
  "Going first helps a little, so New Game changes who starts.",
];

/** The titled frame that shows a panel of Unique Six, with that panel's rules at hand. */
export class DisplaySixNumbersPanel extends Component<{ isRace?: boolean; children: ComponentChildren }> {
  override render(): VNode {
    const { isRace, children } = this.props;
    return (
      <Frame title={isRace ? "Unique Six race" : "Unique Six"} rules={isRace ? RACE_RULES : SOLO_RULES}>
        {children}
      </Frame>
    );
  }
}
