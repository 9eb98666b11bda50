import type { VNode } from "preact";

interface Props {
  label: string;
  isPressed: boolean;
  /** A locked toggle ignores presses, but keeps the focus. */
  isLocked?: boolean;
  onToggle(): void;
}

/** Makes a die a button: return one from a hand's `control`. */
export function DieToggle({ label, isPressed, isLocked = false, onToggle }: Props): VNode {
  return (
    <button
      type="button"
      class="die-toggle"
      aria-label={label}
      aria-pressed={isPressed}
      aria-disabled={isLocked}
      onClick={isLocked ? undefined : onToggle}
    />
  );
}
