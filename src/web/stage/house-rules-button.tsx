import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as say from "../../messages/compiled/first-window.ts";
import { listed } from "../../messages/formats.ts";
import { prefer, preferences, withDefaults } from "../platform/preferences.ts";
import { route } from "../platform/route.ts";
import { useWatched } from "../platform/watched.ts";
import { showDialog } from "../ui/dialog.tsx";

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
