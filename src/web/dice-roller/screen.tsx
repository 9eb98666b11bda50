import type { VNode } from "preact";
import { LocalGame } from "../play/local-game.tsx";
import { Frame } from "../ui/frame.tsx";
import { DiceRollerFirstWindow } from "./first-window.tsx";
import { GameWindow } from "./game-window.tsx";

export const DICE_ROLLER_RULES = [
  "Agree on a bet. It locks at the first throw.",
  "Take turns to throw your dice, once for each roll of the game.",
  "The higher total wins the bet from the other player.",
  "On a tie, flip the coin: heads for the first player, tails for the second.",
  "Play on until one of you has no money left, or you quit.",
];

export function DiceRollerScreen(): VNode {
  return (
    <Frame title="Dice Roller" rules={DICE_ROLLER_RULES}>
      <LocalGame slot="dice-roller" opening={(start) => <DiceRollerFirstWindow start={start} />}>
        {(link) => <GameWindow link={link} />}
      </LocalGame>
    </Frame>
  );
}
