import type { ComponentChildren, VNode } from "preact";
import { explain } from "../../../core/refusal.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import * as say from "../../../i18n/compiled/unique-six-table.ts";
import type { Play } from "../../table/stage.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { Problem } from "../../ui/fields.tsx";

interface Props {
  play: Play<UniqueSixView>;
  rollLabel: string;
  /** Takes the place of both buttons. */
  buttons?: VNode;
  /** How things stand. */
  children: ComponentChildren;
}

/** Roll and New Game. Whichever is the next step is the big one. */
export function Controls({ play, rollLabel, buttons, children }: Props): VNode {
  const { view, presenter, extras, next, busy, problem } = play;
  const isOver = view.phase === "over" && !busy;
  return (
    extras.controls?.(play) ?? (
      <div class="controls">
        <div class="stakes">{problem ? <Problem text={explain(problem)} /> : children}</div>
        {/* Each game has its own buttons, so a double tap on New Game starts one. */}
        {buttons ?? (
          <div key={play.header.id} class="pair">
            <BigButton
              label={rollLabel}
              isNext={!isOver}
              isWaiting={play.isWaiting}
              ready={next !== null}
              onPress={() => next && presenter.press(next)}
            />
            <BigButton
              label={say.newGame()}
              isNext={isOver}
              ready={play.canAgain}
              onPress={() => presenter.again()}
            />
          </div>
        )}
      </div>
    )
  );
}
