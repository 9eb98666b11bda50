import type { ComponentChildren, VNode } from "preact";
import { Portrait } from "../pieces/characters/portrait.tsx";
import { Frame } from "./frame.tsx";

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

export function NotFound(): VNode {
  return (
    <Frame title="Not found">
      <Message heading="No table here">This address leads to no game.</Message>
    </Frame>
  );
}

/** Stands in for a screen whose code could not be fetched. */
export function NotLoaded(): VNode {
  return (
    <Frame title="Not loaded">
      <DidNotLoad />
    </Frame>
  );
}

export function DidNotLoad(): VNode {
  const reload = (
    <button type="button" class="button go" onClick={() => location.reload()}>
      Try again
    </button>
  );
  return (
    <Message heading="This page did not load" action={reload}>
      The connection is down, or Sixfold has been updated. Saved games are not affected.
    </Message>
  );
}
