import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isFocusParked, takeFocus } from "./focus.ts";

interface BigButtonProps {
  label: string;
  /** A button that is not ready stays focusable, and ignores presses. */
  ready: boolean;
  /** The next step takes the focus, and Space presses it from anywhere. */
  isNext?: boolean;
  /** The step is somebody else's, so it does not look like a button at all. */
  isWaiting?: boolean;
  onPress(): void;
}

export function BigButton({ label, ready, isNext = true, isWaiting, onPress }: BigButtonProps): VNode {
  const ref = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    const button = ref.current;
    if (!isNext || !button) return undefined;
    // Enter, typed for a bet, must not answer a choice that has just come.
    if (!document.activeElement?.matches(".controls input:not([readonly])")) takeFocus(button);
    const onKeyDown = (event: KeyboardEvent): void => {
      const usesSpace = (event.target as Element).closest("button, input:not([readonly]), dialog");
      if (event.key !== " " || (usesSpace && !isFocusParked())) return;
      event.preventDefault();
      button.focus();
      button.click();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [isNext]);

  return (
    <button
      ref={ref}
      type="button"
      class={isNext ? `button go big${isWaiting ? " waiting" : ""}` : "button big aside"}
      aria-disabled={!ready}
      // A press that comes to nothing must not take the focus either, or Space would press it later.
      onMouseDown={(event) => !ready && !isNext && event.preventDefault()}
      onClick={() => ready && onPress()}
    >
      <span>{label}</span>
    </button>
  );
}

/** The other thing that a player may do, such as to double or to stop. */
export interface Second {
  label: string;
  onPress(): void;
}

interface BigButtonsProps extends ComponentProps<typeof BigButton> {
  second: Second | false | undefined;
  /** The number of the move, while the player has to choose it. */
  choice: number | false;
}

/**
 * The big button, and while there is a choice one other beside it. Both are ready together.
 * Each choice has new buttons, at which `ui/slips.ts` stops a run of taps.
 */
export function BigButtons({ second, choice, ...big }: BigButtonsProps): VNode {
  return (
    <div key={String(choice)} class="pair with-choice">
      <BigButton {...big} />
      {second && <BigButton isNext={false} ready={big.ready} {...second} />}
    </div>
  );
}
