import type { VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import { verdict } from "../../../games/dice-roller/commentary.ts";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import { other, SEATS } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { Confetti } from "../../table/celebration.tsx";
import type { Scene } from "../../table/presenter.ts";
import { outcomeOf } from "./prompts.ts";

const TROPHY =
  "M7 2h10v2h4c0 5-2 7-5 7.5-1 1.5-2 2-3 2.3V18h3l1 4H7l1-4h3v-4.2c-1-.3-2-.8-3-2.3C5 11 3 9 3 4h4z";

export function EndScreen({ scene: { view, isFinale } }: { scene: Scene<DiceRollerView> }): VNode {
  const { leader, players } = view;
  return (
    <div class="tray end-screen">
      {leader !== null && (
        <svg class="trophy" viewBox="0 0 24 24" aria-hidden="true">
          <path d={TROPHY} />
        </svg>
      )}
      <h2>{verdict(view)}</h2>
      <p>
        {view.gamesSettled === 0 && say.noGame()}
        {view.result && say.lastGame({ outcome: outcomeOf(view) })}
        {leader !== null &&
          players[other(leader)].money === 0 &&
          ` ${say.ruined({ name: nameAt(view, other(leader)) })}`}
      </p>
      <ul>
        {SEATS.map((seat) => (
          <li key={seat} data-seat={seat}>
            <span class="unseen">{say.resultOf({ name: nameAt(view, seat) })} </span>
            <strong>{signed(players[seat].gain)}</strong> {say.wins({ wins: players[seat].wins })}
          </li>
        ))}
      </ul>
      {isFinale && leader !== null && <Confetti />}
    </div>
  );
}

function signed(gain: number): string {
  if (gain === 0) return say.even();
  return gain > 0 ? say.gained({ amount: gain }) : say.lost({ amount: -gain });
}
