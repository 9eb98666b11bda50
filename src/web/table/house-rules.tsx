import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { LEVELS } from "../../core/types.ts";
import * as say from "../../i18n/compiled/first-window.ts";
import * as sayRuleSwitches from "../../i18n/compiled/rule-switches.ts";
import { listed } from "../../i18n/formats.ts";
import { computerLevel, prefer, preferences, withDefaults } from "../platform/preferences.ts";
import { route } from "../platform/route.ts";
import { RIVAL } from "../platform/seats.ts";
import { useWatched } from "../platform/watched.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { ChoiceField } from "../ui/fields.tsx";

/**
 * A first window's house rules: as switched, or else as its link says, or else as last time.
 * `key` is where the preferences keep them. A whole link that names none means none.
 */
export function useHouseRules<Rule extends string>(
  key: string,
  known: readonly Rule[],
  isWholeLink = false,
): [Rule[], (rules: Rule[]) => void] {
  const linked = useWatched(route)["house-rules"]?.split(",") ?? (isWholeLink ? [] : undefined);
  const last = withDefaults<Record<string, string[]>>(useWatched(preferences), { [key]: [] })[key];
  const [switched, setSwitched] = useState<Rule[]>();
  const choose = (rules: Rule[]): void => {
    setSwitched(rules);
    prefer<Record<string, Rule[]>>({ [key]: rules });
  };
  return [known.filter((rule) => (switched ?? linked ?? last)?.includes(rule)), choose];
}

/** One quiet line, which names what is on and opens the switches. */
export function HouseRulesButton({ chosen, children }: { chosen: string[]; children: VNode }): VNode {
  return (
    <button
      type="button"
      class="button house-rules"
      aria-haspopup="dialog"
      onClick={() => showDialog(say.houseRules(), children)}
    >
      <u>{say.houseRules()}</u> {chosen.length > 0 && <small>{listed(chosen, "and")}</small>}
    </button>
  );
}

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
          label={sayRuleSwitches.level()}
          options={LEVELS}
          nameOf={(level) => sayRuleSwitches.levelName({ level })}
          value={computerLevel()}
          onChange={(level) => prefer({ level })}
        />
      )}
      <CloseButton label={sayRuleSwitches.done()} />
    </div>
  );
}
