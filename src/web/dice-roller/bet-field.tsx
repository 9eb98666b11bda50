import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readAmount } from "../../rules/amounts.ts";
import type { DiceRollerView } from "../../rules/dice-roller.ts";
import { attempt, Refusal } from "../../rules/refusal.ts";
import { grouped } from "../../rules/text.ts";
import type { Move } from "../../rules/words.ts";
import type { Play } from "../play/stage.tsx";

/** The bet as it is being typed. It becomes a move with the throw that follows it. */
export interface BetDraft {
  text: string;
  /** What was typed, or the table's bet while that cannot be read. */
  amount: number;
  problem: string | undefined;
  isOpen: boolean;
  type(text: string): void;
  /** The moves that make the typed bet the table's; or null, and a complaint, if it cannot be read. */
  commit(): Move[] | null;
}

export function useBetDraft({ view, header, flying, presenter }: Play<DiceRollerView>): BetDraft {
  const [typed, setTyped] = useState<string | null>(null);
  const [hasTried, setTried] = useState(false);
  const isOpen = view.allowed.includes("bet") && !flying;
  useLayoutEffect(() => setTyped(null), [header.id, view.bet, isOpen]);

  const text = (isOpen ? typed : null) ?? grouped(view.bet);
  const reading = isOpen ? attempt(() => readAmount(text, "The bet", view.betLimit)) : view.bet;
  const isBad = reading instanceof Refusal;
  return {
    text,
    isOpen,
    amount: isBad ? view.bet : reading,
    // An empty field is most likely about to be filled.
    problem: isBad && (hasTried || text !== "") ? reading.message : undefined,
    type(newText): void {
      setTyped(newText);
      setTried(false);
    },
    commit(): Move[] | null {
      setTried(isBad);
      if (isBad) return null;
      return reading === view.bet
        ? []
        : [{ type: "bet", seat: presenter.link.seats[0] ?? 0, amount: reading }];
    },
  };
}

export function BetField({ draft, limit }: { draft: BetDraft; limit: number }): VNode {
  const { amount, isOpen } = draft;

  const quickBet = (label: string, sign: string, wanted: number): VNode => {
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
      {quickBet("Less", "−", stepDown(amount))}
      <label class="field">
        <span>Bet</span>
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          enterkeyhint="done"
          value={draft.text}
          readOnly={!isOpen}
          aria-invalid={draft.problem !== undefined}
          aria-describedby={draft.problem && "bet-problem"}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onFocus={(event) => isOpen && event.currentTarget.select()}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // The same key press must not go on to throw.
            event.preventDefault();
            if (draft.commit()) document.querySelector<HTMLElement>(".controls .go")?.focus();
          }}
        />
      </label>
      {quickBet("More", "+", stepUp(amount))}
      {quickBet("Half", "Half", Math.floor(limit / 2))}
      {quickBet("All in", "All in", limit)}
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
