import type { VNode } from "preact";
import type { RaceRule } from "../../../../../games/unique-six/types.ts";
import * as say from "../../../../../messages/compiled/press-on-table.ts";
import { pressOn } from "../../../../../messages/compiled/race.ts";
import { type RuleChoice, RuleSwitches } from "../../../../stage/rule-switches.tsx";

export function Settings(props: RuleChoice<RaceRule> & { hasComputer: boolean }): VNode {
  return <RuleSwitches {...props} switches={[{ rule: "press-on", name: pressOn(), line: say.line() }]} />;
}
