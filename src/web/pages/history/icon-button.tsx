import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";

const ARROWS = {
  first: "M6 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M18 6v12M7 6l6 6-6 6",
};
const PATHS = {
  ...ARROWS,
  download: "M12 4v11m-4-4 4 4 4-4M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  /** A word of the label, shown under the icon. */
  caption?: string;
  /** A button that is not ready keeps the focus, and ignores presses. */
  ready?: boolean;
  onPress(): void;
}

export function IconButton({ icon, label, caption, ready = true, onPress }: Props): VNode {
  return (
    <button
      type="button"
      class="button icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!ready}
      onClick={() => ready && onPress()}
    >
      <Icon path={PATHS[icon]} isArrow={icon in ARROWS} />
      {caption}
    </button>
  );
}
