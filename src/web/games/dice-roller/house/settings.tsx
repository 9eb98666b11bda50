import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LENGTH_CHOICES } from "../../../../games/dice-roller/setup.ts";
import { HOUSE_RULES, type HouseRule } from "../../../../games/dice-roller/types.ts";
import * as say from "../../../../messages/compiled/dice-roller-settings.ts";
import { ruleName } from "../../../../messages/compiled/dice-roller-table.ts";
import { type RuleChoice, RuleSwitches } from "../../../stage/rule-switches.tsx";
import { ChoiceField } from "../../../ui/fields.tsx";

const LINES = { rethrow: say.rethrow, double: say.double };

interface Props extends RuleChoice<HouseRule> {
  /** 0 plays until ruin. */
  length: number;
  onLength(length: number): void;
}

export function HouseSettings({ length: atFirst, onLength, ...choice }: Props): VNode {
  const [length, setLength] = useState(atFirst);
  const switches = HOUSE_RULES.map((rule) => ({ rule, name: ruleName({ rule }), line: LINES[rule]() }));
  return (
    <RuleSwitches {...choice} switches={switches}>
      <ChoiceField<number>
        label={say.length()}
        options={LENGTH_CHOICES}
        nameOf={(games) => say.lengthName({ games })}
        value={length}
        onChange={(games) => {
          setLength(games);
          onLength(games);
        }}
      />
    </RuleSwitches>
  );
}
