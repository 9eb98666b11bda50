import type { VNode } from "preact";
import { checkChoice, checkHouseRules } from "../../../core/checks.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import { HOUSE_RULES } from "../../../games/dice-roller/words.ts";
import { title } from "../../../messages/compiled/dice-roller.ts";
import { badDice, badRolls } from "../../../messages/compiled/dice-roller-refusals.ts";
import type { TableLink } from "../../links/table-link.ts";
import { Frame } from "../../shell/frame.tsx";
import { laterTable } from "../../stage/later-table.tsx";
import type { Carried } from "../../stage/link-terms.ts";
import { LocalGame } from "../../stage/local-game.tsx";
import { DiceRollerFirstWindow } from "./first-window.tsx";

const fetchTable = (): Promise<typeof import("./table.tsx")> => import("./table.tsx");
const { GameWindow, rules } = laterTable(fetchTable);

const CARRIED: Carried = {
  dice: (written) => checkChoice(written, DICE_CHOICES.map(String), badDice),
  rolls: (written) => checkChoice(written, ROLL_CHOICES.map(String), badRolls),
  "house-rules": (written) => checkHouseRules(written.split(","), HOUSE_RULES),
};

/** Dice Roller on this device. With a link, it shows that table instead. */
export function DiceRollerScreen({ link }: { link?: TableLink }): VNode {
  return (
    <Frame title={title()} rules={async () => (await fetchTable()).rulesInWords()}>
      {link ? (
        <GameWindow link={link} />
      ) : (
        <LocalGame
          definition={rules}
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
