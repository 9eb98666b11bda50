import type { ComponentChildren, VNode } from "preact";
import { Portrait } from "../characters/portrait.tsx";

interface Props {
  heading: string;
  children: ComponentChildren;
  /** What to do about it. By default, go home. */
  action?: VNode;
}

/** Fills a screen that has nothing else to show. */
export function Message({ heading, children, action }: Props): VNode {
  return (
    <div class="message">
      <Portrait character="owl" mood="worried" />
      <h2>{heading}</h2>
      <p>{children}</p>
      {action ?? (
        <a class="button go" href="#/">
          Back to the games
        </a>
      )}
    </div>
  );
}
