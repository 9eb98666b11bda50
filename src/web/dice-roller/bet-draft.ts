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
  /** The bet that the game on the table is played for, or would be. */
  atStake: number;
  problem: string | undefined;
  isOpen: boolean;
  type(text: string): void;
  /** The moves that make the typed bet the table's; or null, and a complaint, if it cannot be read. */
  commit(): Move[] | null;
}

export function useBetDraft({ view, header, flying, link }: Play<DiceRollerView>): BetDraft {
  const [typed, setTyped] = useState<string | null>(null);
  const [hasTried, setTried] = useState(false);
  const isOpen = view.allowed.includes("bet") && !flying;
  useLayoutEffect(() => setTyped(null), [header.id, view.bet, isOpen]);

  const text = (isOpen ? typed : null) ?? grouped(view.bet);
  const reading = isOpen ? attempt(() => readAmount(text, "The bet", view.betLimit)) : view.bet;
  const isBad = reading instanceof Refusal;
  const amount = isBad ? view.bet : reading;
  return {
    text,
    isOpen,
    amount,
    atStake: amount,
    // An empty field is most likely about to be filled.
    problem: isBad && (hasTried || text !== "") ? reading.message : undefined,
    type(newText): void {
      setTyped(newText);
      setTried(false);
    },
    commit(): Move[] | null {
      setTried(isBad);
      if (isBad) return null;
      return reading === view.bet ? [] : [{ type: "bet", seat: link.seats[0] ?? 0, amount: reading }];
    },
  };
}
