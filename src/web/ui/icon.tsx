import type { VNode } from "preact";

interface Props {
  /** Lines on a grid of 24 by 24. */
  path: string;
  /** It points along the line of text, and so turns with the page. */
  isArrow?: boolean;
}

export function Icon({ path, isArrow }: Props): VNode {
  return (
    <svg class={isArrow ? "icon arrow" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function BackIcon(): VNode {
  return <Icon path="m14 6-6 6 6 6" isArrow />;
}
