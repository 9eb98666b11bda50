import type { ComponentProps, VNode } from "preact";
import type { Move } from "../../../core/words.ts";
import type { DiceRollerView, PairSeat } from "../../../games/dice-roller/words.ts";
import type { Hand } from "../../pieces/dice/hand.tsx";
import type { Moods } from "../../stage/moods.ts";

/** What house rules change about the classic table. They come from `house/window.tsx`. */
export interface HouseParts {
  moods: Moods<DiceRollerView>;
  /** For the tag of the seat that is waited for. */
  task: string | undefined;
  /** Once a double is offered or taken, what the pot holds and says. */
  pot: { bet: number; caption: string } | undefined;
  hand(seat: PairSeat): Partial<ComponentProps<typeof Hand>>;
  /** What a seat may still do in this game. */
  tokens(seat: PairSeat): VNode;
  /** Takes the place of the bet field. */
  hint: VNode | undefined;
  /** These two are given the view with the bet as it is being typed. */
  line(view: DiceRollerView): string;
  buttons(view: DiceRollerView, press: (move: Move) => void): VNode;
  /** How the game on the table was settled. */
  outcome: string;
  /** Adds to the end screen's quiet button. */
  afterwards(button: VNode): VNode;
}
