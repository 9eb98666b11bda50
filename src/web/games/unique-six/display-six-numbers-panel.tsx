import "./unique-six.css";
import { Component, type ComponentChildren, type VNode } from "preact";
import { formOf } from "../../../core/game.ts";
import { uniqueSix } from "../../../games/unique-six/definition.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import { Frame } from "../../shell/frame.tsx";

const SOLO_RULES = [say.soloRuleGoal, say.soloRuleRepeat, say.soloRuleScore];

interface Props {
  /** Default: the game for one. */
  seats?: number;
  rules?: readonly (() => string)[];
  children: ComponentChildren;
}

/** The titled frame that shows a panel of Unique Six, with that panel's rules at hand. */
export class DisplaySixNumbersPanel extends Component<Props> {
  override render(): VNode {
    const { seats = 1, rules = SOLO_RULES, children } = this.props;
    return (
      <Frame title={formOf(uniqueSix, seats).title()} rules={rules.map((rule) => rule())}>
        {children}
      </Frame>
    );
  }
}
