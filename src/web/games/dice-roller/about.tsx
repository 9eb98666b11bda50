import { nameAt } from "../../../core/game.ts";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import { standing } from "../../../messages/compiled/dice-roller.ts";
import * as say from "../../../messages/compiled/dice-roller-about.ts";
import type { About } from "../about-game.ts";
import { StillDie } from "../still-die.tsx";

export const aboutDiceRoller: About<DiceRollerView> = {
  cards: [
    {
      blurb: say.blurb,
      Picture: () => (
        <>
          <StillDie face={5} seat={0} yaw={-14} />
          <span class="stack">
            <i class="chip" />
            <i class="chip" />
            <i class="chip" />
            <i class="chip" />
          </span>
          <StillDie face={3} seat={1} yaw={12} />
        </>
      ),
    },
  ],
  progress(view): string {
    const [a, b] = view.players;
    return standing({ a: nameAt(view, 0), moneyA: a.money, b: nameAt(view, 1), moneyB: b.money });
  },
};
