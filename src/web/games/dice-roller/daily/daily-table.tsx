import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { dayOfMatch } from "../../../../games/dice-roller/daily.ts";
import * as say from "../../../../messages/compiled/daily.ts";
import { title } from "../../../../messages/compiled/daily-link.ts";
import { signed } from "../../../../messages/formats.ts";
import { LocalLink } from "../../../links/local-link.ts";
import type { LocalTable } from "../../../links/local-table.ts";
import { unlessOvertaken } from "../../../links/local-table.ts";
import type { Step } from "../../../links/table-link.ts";
import { cheer } from "../../../stage/cheer.ts";
import { FittingsContext, finale, type Play } from "../../../stage/stage.tsx";
import type { Action } from "../../../ui/action.ts";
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
    <FittingsContext.Provider value={{ challenge: title, controls }}>
      <DiceRollerScreen link={link} />
    </FittingsContext.Provider>
  );
}

function cheerBest(last: Step): void {
  const { id } = last.header;
  const day = dayOfMatch(id) ?? "";
  const [gain, old] = [scoreOn(diary.value, day), bestScore(diary.value, day)];
  if (diary.value[day]?.id !== id || gain === undefined || old === undefined || gain <= old) return;
  cheer(last, () => say.newBest({ gain: signed(gain), old: signed(old) }));
}
