import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import * as say from "../../../../i18n/compiled/daily.ts";
import { title } from "../../../../i18n/compiled/daily-link.ts";
import { signed } from "../../../../i18n/formats.ts";
import type { Action } from "../../../shell/notices.tsx";
import { cheer } from "../../../table/celebration.tsx";
import { LocalLink } from "../../../table/local-link.ts";
import type { LocalTable } from "../../../table/local-table.ts";
import { unlessOvertaken } from "../../../table/local-table.ts";
import { ExtrasContext, finale, type Play } from "../../../table/stage.tsx";
import type { Step } from "../../../table/table-link.ts";
import { BigButton } from "../../../ui/big-button.tsx";
import { ask } from "../../../ui/dialog.tsx";
import { DiceRollerScreen } from "../screen.tsx";
import { bestScore, scoreOn } from "./days.ts";
import { diary } from "./diary.ts";

/** Its menu has no way to begin again. */
class OneTryLink extends LocalLink {
  override get actions(): Action[] {
    return this.latest.value.view.phase === "over" ? [] : [{ label: say.quit(), run: () => this.#quit() }];
  }

  async #quit(): Promise<void> {
    if (!(await ask(say.askQuit(), say.noSecondTry(), say.quit()))) return;
    await this.play({ type: "quit", seat: 0 }, this.latest.value.n).catch(unlessOvertaken);
  }
}

/** The ordinary table, which at its end leads on to the score. */
export function DailyTable({
  table,
  step,
  onDone,
}: {
  table: LocalTable;
  step: Step;
  onDone(): void;
}): VNode {
  const link = useMemo(() => new OneTryLink(table, step), [table]);
  useLayoutEffect(() => link.follow(), [link]);
  useLayoutEffect(() => finale.watch((last) => last && cheerBest(last)), []);

  const controls = ({ view, landed, busy }: Play): VNode | undefined =>
    view.phase === "over" && landed === null ? (
      <div key="over" class="controls">
        <p class="stakes">{say.over()}</p>
        <BigButton label={say.toReview()} ready={!busy} onPress={onDone} />
      </div>
    ) : undefined;

  return (
    <ExtrasContext.Provider value={{ challenge: title, controls }}>
      <DiceRollerScreen link={link} />
    </ExtrasContext.Provider>
  );
}

function cheerBest(last: Step): void {
  const { id } = last.header;
  const day = dayOfMatch(id) ?? "";
  const [gain, old] = [scoreOn(diary.value, day), bestScore(diary.value, day)];
  if (diary.value[day]?.id !== id || gain === undefined || old === undefined || gain <= old) return;
  cheer(last, () => say.newBest({ gain: signed(gain), old: signed(old) }));
}
