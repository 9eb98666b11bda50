import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import * as say from "../../i18n/compiled/first-window.ts";
import * as sayRuleSwitches from "../../i18n/compiled/rule-switches.ts";
import { listed } from "../../i18n/formats.ts";
import { prefer, preferences, withDefaults } from "../platform/preferences.ts";
import { route } from "../platform/route.ts";
import { useWatched } from "../platform/watched.ts";
import { CloseButton, showDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";

const SPARK = "M11 3q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9m8-1v4m-2-2h4";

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

/** Names the rules that are on, or else invites to try one, and opens the switches. */
export function HouseRulesButton({
  chosen,
  invitation,
  children,
}: {
  chosen: string[];
  invitation: string;
  children: VNode;
}): VNode {
  return (
    <button
      type="button"
      class={chosen.length > 0 ? "button house-rules on" : "button house-rules"}
      aria-label={say.houseRules()}
      aria-describedby="house-rules"
      aria-haspopup="dialog"
      onClick={() => showDialog(say.houseRules(), children)}
    >
      <Icon path={SPARK} />
      <strong>{say.houseRules()}</strong>{" "}
      <small id="house-rules">{chosen.length > 0 ? listed(chosen, "and") : invitation}</small>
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
}

/** The body of the "House rules" dialog: each rule in a line. */
export function RuleSwitches<Rule extends string>(props: Props<Rule>): VNode {
  const { switches, onChange } = props;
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
      <CloseButton label={sayRuleSwitches.done()} />
    </div>
  );
}
