import type { VNode } from "preact";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { grouped } from "../../../messages/formats.ts";
import type { BetDraft } from "./bet-draft.ts";

interface Props {
  draft: BetDraft;
  limit: number;
  isForNextGame: boolean;
}

const CAPTIONS = { held: say.betNotSent, unsent: say.betNotSent, asked: say.betAsked, standing: undefined };

export function BetField({ draft, limit, isForNextGame }: Props): VNode {
  const { amount, hasSay, isOpen, progress } = draft;
  const caption = CAPTIONS[progress] ?? (isForNextGame ? say.betNextGame : say.bet);

  const quickBet = (label: string, sign: string, wanted: number): VNode | null => {
    if (!hasSay) return null;
    const bet = Math.max(1, Math.min(limit, wanted));
    return (
      <button
        type="button"
        class="button"
        aria-label={label}
        aria-disabled={!isOpen}
        onClick={() => isOpen && draft.type(grouped(bet))}
      >
        {sign}
      </button>
    );
  };

  return (
    <div class="bet">
      {quickBet(say.less(), "−", stepDown(amount))}
      <label class="field">
        <span aria-hidden="true">{caption()}</span>
        <input
          type="text"
          aria-label={say.bet()}
          inputMode="numeric"
          autocomplete="off"
          enterkeyhint="done"
          value={draft.text}
          readOnly={!isOpen}
          aria-invalid={draft.problem !== undefined}
          aria-describedby={draft.problem && "bet-problem"}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onFocus={(event) => {
            draft.setFocused(true);
            if (isOpen) event.currentTarget.select();
          }}
          onBlur={() => draft.setFocused(false)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // The same key press must not go on to throw.
            event.preventDefault();
            if (draft.check()) document.querySelector<HTMLElement>(".controls .go")?.focus();
          }}
        />
      </label>
      {quickBet(say.more(), "+", stepUp(amount))}
      {quickBet(say.half(), say.half(), Math.floor(limit / 2))}
      {quickBet(say.allIn(), say.allIn(), limit)}
    </div>
  );
}

/** Steps grow with the bet: by 1 up to 10, by 5 up to 100, by 50 up to 1,000. */
function stepAbove(amount: number): number {
  return amount < 10 ? 1 : 5 * 10 ** (String(amount).length - 2);
}

function stepUp(amount: number): number {
  const step = stepAbove(amount);
  return (Math.floor(amount / step) + 1) * step;
}

function stepDown(amount: number): number {
  const step = stepAbove(amount - 1);
  return (Math.ceil(amount / step) - 1) * step;
}
