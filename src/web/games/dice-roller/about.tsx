import { nameAt } from "../../../core/game.ts";
import { RULE_WORDS } from "../../../games/dice-roller/commentary.ts";
import type { DiceRollerView, HouseRule, Pair } from "../../../games/dice-roller/types.ts";
import { standing, title } from "../../../i18n/compiled/dice-roller.ts";
import * as say from "../../../i18n/compiled/dice-roller-about.ts";
import { StillDie } from "../../pieces/dice/cube.tsx";
import type { About } from "../about.ts";
import { DiceRollerFirstWindow } from "./first-window.tsx";
import { DiceRollerScreen } from "./screen.tsx";

export const aboutDiceRoller: About<DiceRollerView> = {
  cards: [
    {
      path: "dice-roller",
      title,
      Screen: DiceRollerScreen,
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
  terms({ dice, rolls, money, houseRules = [], length }): string[] {
    const [host, guest] = money as Pair<number>;
    const purses = host === guest ? say.sameMoney({ host }) : say.ownMoney({ host, guest });
    return [
      say.diceEach({ dice: dice as number }),
      say.rollsAGame({ rolls: rolls as number }),
      purses,
      ...(houseRules as HouseRule[]).map((rule) => RULE_WORDS[rule].term()),
      ...(length ? [say.length({ games: length as number })] : []),
    ];
  },
  FirstWindow: DiceRollerFirstWindow,
  progress(view): string {
    const [a, b] = view.players;
    return standing({ a: nameAt(view, 0), moneyA: a.money, b: nameAt(view, 1), moneyB: b.money });
  },
};
