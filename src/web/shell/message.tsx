import type { ComponentChildren, VNode } from "preact";
import * as say from "../../messages/compiled/shell.ts";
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
          {say.backToGames()}
        </a>
      )}
    </div>
  );
}

export function NotFound(): VNode {
  return (
    <Frame title={say.notFound()}>
      <Message heading={say.noTable()}>{say.noGameAtAddress()}</Message>
    </Frame>
  );
}

/** Stands in for a screen whose code could not be fetched. */
export function NotLoaded(): VNode {
  return (
    <Frame title={say.notLoaded()}>
      <DidNotLoad />
    </Frame>
  );
}

export function DidNotLoad(): VNode {
  const reload = (
    <button type="button" class="button go" onClick={() => location.reload()}>
      {say.tryAgain()}
    </button>
  );
  return (
    <Message heading={say.didNotLoad()} action={reload}>
      {say.whyNotLoaded()}
    </Message>
  );
}
