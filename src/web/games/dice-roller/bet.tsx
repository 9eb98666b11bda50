import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readAmount } from "../../../core/amounts.ts";
import { attempt, explain, Refusal } from "../../../core/refusal.ts";
import type { Move } from "../../../core/types.ts";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { betRange } from "../../../i18n/compiled/refusals.ts";
import { grouped } from "../../../i18n/formats.ts";
import type { Play } from "../../table/stage.tsx";
import { useDraft } from "../../table/use-draft.ts";

/** Online, a higher bet is sent to the other player this long after it was typed, or with an earlier Roll. */
const RAISE_AFTER_MS = 700;

/** The bet as it is being typed. It becomes a move with the throw that follows it. */
export interface BetDraft {
  text: string;
  /** What was typed, or the table's bet while that cannot be read. */
  amount: number;
  /** The bet that the game on the table is played for, or would be. */
  atStake: number;
  problem: string | undefined;
  isOpen: boolean;
  /** Online, how far the amount has come. It is `held` while the cursor is in the field. */
  progress: "held" | "unsent" | "asked" | "standing";
  type(text: string): void;
  setFocused(isFocused: boolean): void;
  /** Whether the text is a bet. If not, the field complains. */
  check(): boolean;
  /** The moves that make the typed bet the table's, or null if it is no bet. */
  commit(): Move[] | null;
}

export function useBetDraft(play: Play<DiceRollerView>): BetDraft {
  const { view, header, flying, busy, link, online, extras } = play;
  const [typed, setTyped] = useDraft(`bet ${header.id}`);
  const [hasTried, setTried] = useState(false);
  const [isFocused, setFocused] = useState(false);
  // Online, the field is always open, and holds the next game's bet. The server is ahead of flying dice.
  const nextBet = useRef(online?.nextBet);
  if (!busy) nextBet.current = online?.nextBet;
  const hasSay = link.seats.length > 0 && !extras.exercise;
  const isOpen = hasSay && (online ? view.phase !== "over" : view.allowed.includes("bet") && !flying);
  const standing = isOpen ? Math.min(nextBet.current ?? view.bet, view.betLimit) : view.bet;
  // A request to raise stays in the field, so that the next step goes on from it.
  const sent = Math.min(online?.askedBet ?? standing, isOpen ? view.betLimit : standing);
  useLayoutEffect(() => {
    if (hasSay && !isOpen) setTyped(null);
  }, [isOpen]);

  const text = (isOpen ? typed() : null) ?? grouped(sent);
  const reading = isOpen ? attempt(() => readAmount(text, betRange, view.betLimit)) : sent;
  const isBad = reading instanceof Refusal;
  const amount = isBad ? sent : reading;

  // Never while it is typed: the 1 of 100 would be a lower bet, which needs no consent.
  const isUnsent = online !== undefined && amount !== sent;
  const isToSend = online?.isConnected === true && typed() !== null && !isBad && !isFocused;
  useLayoutEffect(() => {
    if (!isToSend) return undefined;
    // Clear a draft that equals the bet, or it would undo the other player's next change.
    if (!isUnsent) return void setTyped(null);
    const ask = (): unknown => online.askForBet(amount).then(() => typed() === text && setTyped(null));
    // A lower bet goes at once, before the other's throw can lock the old one.
    if (amount <= standing) return void ask();
    const timer = setTimeout(ask, RAISE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isToSend, isUnsent, text]);
  const unsent = isFocused ? "held" : "unsent";

  const check = (): boolean => {
    setTried(isBad);
    return !isBad;
  };

  return {
    text,
    isOpen,
    amount,
    progress: isUnsent ? unsent : sent === standing ? "standing" : "asked",
    atStake: online ? view.bet : amount,
    // An empty field is most likely about to be filled.
    problem: isBad && (hasTried || text !== "") ? explain(reading) : undefined,
    setFocused,
    check,
    type(newText): void {
      setTyped(newText);
      setTried(false);
    },
    commit(): Move[] | null {
      if (!check()) return null;
      if (online) setTyped(null);
      return amount === sent ? [] : [{ type: "bet", seat: link.seats[0] ?? 0, amount }];
    },
  };
}

interface Props {
  draft: BetDraft;
  limit: number;
  isForNextGame: boolean;
}

const CAPTIONS = { held: say.betNotSent, unsent: say.betNotSent, asked: say.betAsked, standing: undefined };

export function BetField({ draft, limit, isForNextGame }: Props): VNode {
  const { amount, isOpen, progress } = draft;
  if (!isOpen) return <div class="bet" />;
  const caption = CAPTIONS[progress] ?? (isForNextGame ? say.betNextGame : say.bet);

  const quickBet = (label: string, sign: string, wanted: number): VNode => {
    const bet = Math.max(1, Math.min(limit, wanted));
    return (
      <button type="button" class="button" aria-label={label} onClick={() => draft.type(grouped(bet))}>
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
          aria-invalid={draft.problem !== undefined}
          aria-describedby={draft.problem && "bet-problem"}
          onInput={(event) => draft.type(event.currentTarget.value)}
          onFocus={(event) => {
            draft.setFocused(true);
            event.currentTarget.select();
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
