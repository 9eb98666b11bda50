import type { VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import { isLastThrow, stakeOf, sureWinner } from "../../../games/dice-roller/choices.ts";
import { type DiceRollerView, other, type PairSeat, SEATS } from "../../../games/dice-roller/types.ts";
import * as sayDiceRollerChoices from "../../../i18n/compiled/dice-roller-choices.ts";
import * as say from "../../../i18n/compiled/trays.ts";
import { grouped } from "../../../i18n/formats.ts";
import { TossedCoin } from "../../pieces/dice/coin.tsx";
import { Hand, THROW_MS } from "../../pieces/dice/hand.tsx";
import { type Play, throwing } from "../../table/stage.tsx";
import type { Lifting } from "./lifting.tsx";

/** Both players' dice and totals, and the coin on a tie. */
export function Tray({ play, lifting }: { play: Play<DiceRollerView>; lifting: Lifting }): VNode {
  const { view, flying } = play;
  // The first throw of a game clears away the last one's dice.
  const isCleared = flying !== null && view.phase === "betting";
  const result = isCleared ? null : view.result;
  const side = flying?.type === "flip" ? flying.coin : (result?.coin ?? null);

  return (
    <div class="tray">
      {SEATS.map((seat) => (
        <div key={seat} class={result?.winner === seat ? "half won" : "half"} data-seat={seat}>
          <Hand
            {...throwing(play, seat)}
            dice={view.dice}
            faces={isCleared ? undefined : view.throws[seat].at(-1)}
            ms={THROW_MS * suspense(view)}
            {...lifting.hand(seat)}
          />
          <div class="standing">
            <p class="total">
              <span class="unseen">{say.totalOf({ name: nameAt(view, seat) })} </span>
              <span>{grouped(view.totals[seat])}</span>
            </p>
            {view.houseRules && <Tokens view={view} seat={seat} />}
          </div>
        </div>
      ))}
      {(view.phase === "tied" || side) && (
        <TossedCoin side={side ?? null} isFlying={flying?.type === "flip"} />
      )}
    </div>
  );
}

/** A throw that decides nothing is brisk, and one that decides everything lingers. */
function suspense(view: DiceRollerView): number {
  if (sureWinner(view) !== null) return 0.75;
  return isLastThrow(view) ? 1.4 : 1;
}

/** Beside a total: the re-throw that a player still has, and their right to double. */
function Tokens({ view, seat }: { view: DiceRollerView; seat: PairSeat }): VNode {
  const { phase, result, rethrows, stake, owner, betLimit } = view;
  const isOpen = !result && phase !== "tied";
  const name = nameAt(view, seat);
  const mayDouble = stake !== undefined && owner !== other(seat) && 2 * stakeOf(view) <= betLimit;
  const token = (word: string, label: string): VNode => (
    <span class="token" role="img" aria-label={label} title={label}>
      {word}
    </span>
  );
  return (
    <div class="tokens">
      {isOpen &&
        rethrows?.[seat] &&
        token(sayDiceRollerChoices.rethrowToken(), sayDiceRollerChoices.hasRethrow({ name }))}
      {isOpen &&
        mayDouble &&
        token(sayDiceRollerChoices.doubleToken(), sayDiceRollerChoices.mayDouble({ name }))}
    </div>
  );
}
