import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { LEVELS } from "../../core/types.ts";
import * as say from "../../messages/compiled/rule-switches.ts";
import { computerLevel, prefer, preferences } from "../platform/preferences.ts";
import { RIVAL } from "../platform/seats.ts";
import { useWatched } from "../platform/watched.ts";
import { CloseButton } from "../ui/dialog.tsx";
import { ChoiceField } from "../ui/fields.tsx";

export interface RuleChoice<Rule> {
  /** The rules that were on when the dialog opened. */
  rules: Rule[];
  onChange(rules: Rule[]): void;
}

interface Props<Rule> extends RuleChoice<Rule> {
  switches: { rule: Rule; name: string; line: string }[];
  /** Default: whether the first window is set against the computer. */
  hasComputer?: boolean;
  children?: ComponentChildren;
}

/** The body of the "House rules" dialog: each rule in a line, and how well the computer chooses. */
export function RuleSwitches<Rule extends string>(props: Props<Rule>): VNode {
  const { seats } = useWatched(preferences);
  const { switches, onChange, hasComputer = seats[RIVAL]?.isComputer, children } = props;
  const [rules, setRules] = useState(props.rules);
  const id = useId();

  const toggle = (rule: Rule): void => {
    const next = rules.includes(rule) ? rules.filter((each) => each !== rule) : [...rules, rule];
    setRules(next);
    onChange(next);
  };

  return (
    <div class="rule-switches">
      {switches.map(({ rule, name, line }) => (
        <label key={rule} class="rule-switch">
          <input
            type="checkbox"
            aria-label={name}
            aria-describedby={id + rule}
            checked={rules.includes(rule)}
            onChange={() => toggle(rule)}
          />
          <strong>{name}</strong>
          <small id={id + rule}>{line}</small>
        </label>
      ))}
      {children}
      {hasComputer && rules.length > 0 && (
        <ChoiceField
          label={say.level()}
          options={LEVELS}
          nameOf={(level) => say.levelName({ level })}
          value={computerLevel()}
          onChange={(level) => prefer({ level })}
        />
      )}
      <CloseButton label={say.done()} />
    </div>
  );
}
