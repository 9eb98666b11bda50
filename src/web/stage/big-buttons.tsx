import type { ComponentProps, VNode } from "preact";
import { BigButton } from "../ui/big-button.tsx";

/** The other thing that a player may do, such as to double or to stop. */
export interface Second {
  label: string;
  onPress(): void;
}

interface Props extends ComponentProps<typeof BigButton> {
  second: Second | false | undefined;
  /** The number of the move, while the player has to choose it. */
  choice: number | false;
}

/**
 * The big button, and while there is a choice one other beside it. Both are ready together.
 * Each choice has new buttons, at which `ui/slips.ts` stops a run of taps.
 */
export function BigButtons({ second, choice, ...big }: Props): VNode {
  return (
    <div key={String(choice)} class="pair with-choice">
      <BigButton {...big} />
      {second && <BigButton isNext={false} ready={big.ready} {...second} />}
    </div>
  );
}
