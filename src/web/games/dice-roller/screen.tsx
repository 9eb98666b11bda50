import type { VNode } from "preact";
import { checkChoice, checkHouseRules } from "../../../core/checks.ts";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import { HOUSE_RULES } from "../../../games/dice-roller/types.ts";
import { title } from "../../../messages/compiled/dice-roller.ts";
import { badDice, badRolls } from "../../../messages/compiled/dice-roller-refusals.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import type { TableLink } from "../../links/table-link.ts";
import { Frame } from "../../shell/frame.tsx";
import type { Carried } from "../../stage/link-terms.ts";
import { LocalGame } from "../../stage/local-game.tsx";
import { DiceRollerFirstWindow } from "./first-window.tsx";
import { GameWindow } from "./match.tsx";

const CARRIED: Carried = {
  dice: (written) => checkChoice(written, DICE_CHOICES.map(String), badDice),
  rolls: (written) => checkChoice(written, ROLL_CHOICES.map(String), badRolls),
  "house-rules": (written) => checkHouseRules(written.split(","), HOUSE_RULES),
};

/** Dice Roller on this device. With a link, it shows that table instead. */
export function DiceRollerScreen({ link }: { link?: TableLink }): VNode {
  return (
    <Frame
      title={title()}
      rules={() => [say.ruleBet(), say.ruleThrow(), say.ruleWin(), say.ruleTie(), say.ruleEnd()]}
    >
      {link ? (
        <GameWindow link={link} />
      ) : (
        <LocalGame
          definition={diceRoller}
          slot="dice-roller"
          carried={CARRIED}
          firstWindow={(start) => <DiceRollerFirstWindow start={start} />}
        >
          {(local) => <GameWindow link={local} />}
        </LocalGame>
      )}
    </Frame>
  );
}
