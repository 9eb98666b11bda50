import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { settledBy } from "../../../games/dice-roller/commentary.ts";
import type { DiceRollerView, PairSeat } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { grouped } from "../../../i18n/formats.ts";
import { animate, isCalm, paced, pause, wayBetween } from "../../platform/motion.ts";
import type { Scene } from "../../table/presenter.ts";
import { Icon } from "../../ui/icon.tsx";
import { cue } from "../../ui/sound.ts";
import type { BetDraft } from "./bet.tsx";
import { potOf } from "./prompts.ts";

const LOCK = "M6 11h12v8H6zm3 0V8a3 3 0 0 1 6 0v3";
const PAYOUT_MS = 800;
const TALLEST_STACK = 7;

type Props = { scene: Scene<DiceRollerView> };

/** A player's money. It counts up or down while the bet slides. */
export function Purse({ scene, seat }: Props & { seat: PairSeat }): VNode {
  const payout = settledBy(scene.landed, scene.view);
  const [paid, setPaid] = useState(0);

  useLayoutEffect(() => {
    if (!payout || isCalm()) return undefined;
    const start = Number(document.timeline.currentTime);
    // Both purses count by the frame's own time, so that their sum never wavers.
    let frame = requestAnimationFrame(function count(now) {
      setPaid(Math.max(0, Math.min(1, (now - start) / paced(PAYOUT_MS * 0.9))));
      frame = requestAnimationFrame(count);
    });
    return () => {
      cancelAnimationFrame(frame);
      setPaid(0);
    };
  }, [payout]);

  const unpaid = payout && !isCalm() ? Math.round((payout.stake ?? payout.bet) * (1 - paid)) : 0;
  const isWinner = payout?.winner === seat;
  return (
    <p class="purse">
      <i class="chip" />
      <span class="unseen">{say.purse()} </span>
      <span class="amount">{grouped(scene.view.players[seat].money + (isWinner ? -unpaid : unpaid))}</span>
    </p>
  );
}

/** The bet, as a stack of coins that grows with its share of the limit. */
export function Pot({ scene, draft }: Props & { draft: BetDraft }): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const payout = settledBy(scene.landed, scene.view);
  const { view, flying } = scene;
  const isLocked = view.phase !== "over" && (flying !== null || !view.allowed.includes("bet"));
  const { bet = draft.atStake, caption } = potOf(view) ?? {};
  const shown = payout?.stake ?? payout?.bet ?? bet;
  const height = Math.ceil(TALLEST_STACK * Math.sqrt(Math.min(1, shown / Math.max(1, view.betLimit))));

  // Between games, the bet stands in its own field.
  const isInField = draft.isOpen && view.phase === "betting" && !flying && !payout && draft.amount === bet;
  const isBet = !draft.isOpen && shown === view.bet;

  useLayoutEffect(() => {
    if (payout && ref.current) pay([...ref.current.children].reverse(), payout.winner);
    // The dice that end a match stay in sight a while.
    if (payout && view.phase === "over") pause(PAYOUT_MS * 2);
  }, [payout]);

  return (
    <div class="pot">
      <div ref={ref} class="stack">
        {Array.from({ length: height }, (_, level) => (
          <i key={level} class="chip" />
        ))}
      </div>
      {isBet ? (
        <input
          type="text"
          aria-label={say.bet()}
          readOnly
          tabIndex={-1}
          value={grouped(shown)}
          style={{ width: `${grouped(shown).length + 1}ch` }}
        />
      ) : (
        <strong>{!isInField && grouped(shown)}</strong>
      )}
      <small>
        {isLocked && !caption && <Icon path={LOCK} />}
        {caption ?? (isLocked ? say.betLocked() : !isInField && say.atStake())}
      </small>
    </div>
  );
}

/** Slides the coins to the winner, one after another, and then stacks up the next bet. */
function pay(coins: Element[], winner: PairSeat): void {
  cue("payout", paced(PAYOUT_MS * 0.3));
  const won = document.querySelector(`.seat[data-seat="${winner}"] .chip`);
  if (!won) return;
  if (isCalm()) {
    animate(won.parentElement, { opacity: [1, 0.4, 1] }, PAYOUT_MS);
    return;
  }
  for (const [index, coin] of coins.entries()) {
    const { x, y } = wayBetween(coin, won);
    const leaves = (0.3 * index) / coins.length;
    const there = `translate(${x}px,${y}px) scale(.5)`;
    animate(
      coin,
      {
        transform: ["none", "none", there, there, "scale(.4)", "none"],
        opacity: [1, 1, 1, 0, 0, 1],
        offset: [0, leaves, leaves + 0.5, leaves + 0.53, 0.86, 1],
        easing: "ease-in-out",
      },
      PAYOUT_MS,
    );
  }
  animate(won.parentElement, { transform: ["none", "scale(1.18)", "none"] }, PAYOUT_MS / 2, {
    delay: PAYOUT_MS / 2,
  });
}
