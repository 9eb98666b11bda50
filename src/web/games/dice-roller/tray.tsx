import type { VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import { isLastThrow, sureWinner } from "../../../games/dice-roller/choices.ts";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import { SEATS } from "../../../games/dice-roller/types.ts";
import * as say from "../../../messages/compiled/trays.ts";
import { grouped } from "../../../messages/formats.ts";
import { TossedCoin } from "../../pieces/dice/coin.tsx";
import { Hand, THROW_MS } from "../../pieces/dice/hand.tsx";
import type { Play } from "../../stage/stage.tsx";
import { throwing } from "../../stage/throwing.ts";
import type { Lifting } from "./house/lifting.tsx";
import { Tokens } from "./house/tokens.tsx";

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
          <p class="total">
            <span class="unseen">{say.totalOf({ name: nameAt(view, seat) })} </span>
            {grouped(view.totals[seat])}
          </p>
          {view.houseRules && <Tokens view={view} seat={seat} />}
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
