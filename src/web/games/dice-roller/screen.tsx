import type { VNode } from "preact";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import type { TableLink } from "../../links/table-link.ts";
import { Frame } from "../../shell/frame.tsx";
import { LocalGame } from "../../stage/local-game.tsx";
import { DiceRollerFirstWindow } from "./first-window.tsx";
import { GameWindow } from "./game-window.tsx";

const RULES = [
  "Agree on a bet. It locks at the first throw.",
  "Take turns to throw your dice, once for each roll of the game.",
  "The higher total wins the bet from the other player.",
  "On a tie, flip the coin: heads for the first player, tails for the second.",
  "Play on until one of you has no money left, or you quit.",
];

/** Dice Roller on this device. With a link, it shows that table instead. */
export function DiceRollerScreen({ link }: { link?: TableLink }): VNode {
  return (
    <Frame title="Dice Roller" rules={RULES}>
      {link ? (
        <GameWindow link={link} />
      ) : (
        <LocalGame
          definition={diceRoller}
          slot="dice-roller"
          firstWindow={(start) => <DiceRollerFirstWindow start={start} />}
        >
          {(local) => <GameWindow link={local} />}
        </LocalGame>
      )}
    </Frame>
  );
}
