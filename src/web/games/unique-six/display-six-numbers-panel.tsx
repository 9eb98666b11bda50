import "./unique-six.css";
import { Component, type ComponentChildren, type VNode } from "preact";
import { formOf } from "../../../core/game.ts";
import { uniqueSix } from "../../../games/unique-six/definition.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import { Frame } from "../../shell/frame.tsx";

const SOLO_RULES = [say.soloRuleGoal, say.soloRuleRepeat, say.soloRuleScore];

const RACE_RULES = [say.raceRuleTurns, say.raceRuleOwn, say.raceRuleWin, say.raceRuleStart];

/** The titled frame that shows a panel of Unique Six, with that panel's rules at hand. */
export class DisplaySixNumbersPanel extends Component<{ isRace?: boolean; children: ComponentChildren }> {
  override render(): VNode {
    const { isRace, children } = this.props;
    return (
      <Frame
        title={formOf(uniqueSix, isRace ? 2 : 1).title()}
        rules={(isRace ? RACE_RULES : SOLO_RULES).map((rule) => rule())}
      >
        {children}
      </Frame>
    );
  }
}
