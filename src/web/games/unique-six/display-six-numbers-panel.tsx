import { Component, type ComponentChildren, type VNode } from "preact";
import * as sayRace from "../../../i18n/compiled/race.ts";
import { raceTitle, title } from "../../../i18n/compiled/unique-six.ts";
import * as say from "../../../i18n/compiled/unique-six-table.ts";
import { Frame } from "../../shell/frame.tsx";
import type { TableLink } from "../../table/table-link.ts";
import { SixNumbersPanel2 } from "./race/six-numbers-panel2.tsx";
import { SixNumbersPanel } from "./six-numbers-panel.tsx";

interface Props {
  title(): string;
  rules: readonly (() => string)[];
  children: ComponentChildren;
}

/** The titled frame that shows a panel of Unique Six, with that panel's rules at hand. */
export class DisplaySixNumbersPanel extends Component<Props> {
  override render(): VNode {
    const { title, rules, children } = this.props;
    return (
      <Frame title={title()} rules={() => rules.map((rule) => rule())}>
        {children}
      </Frame>
    );
  }
}

const SOLO_RULES = [say.soloRuleGoal, say.soloRuleRepeat, say.soloRuleScore];

export function SoloScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel title={title} rules={SOLO_RULES}>
      <SixNumbersPanel link={link} />
    </DisplaySixNumbersPanel>
  );
}

const RACE_RULES = [sayRace.ruleTurns, sayRace.ruleOwn, sayRace.ruleWin, sayRace.ruleStart];

export function RaceScreen({ link }: { link?: TableLink }): VNode {
  return (
    <DisplaySixNumbersPanel title={raceTitle} rules={RACE_RULES}>
      <SixNumbersPanel2 link={link} />
    </DisplaySixNumbersPanel>
  );
}
