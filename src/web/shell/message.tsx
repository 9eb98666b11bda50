import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as say from "../../i18n/compiled/shell.ts";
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

export function Waiting({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="message">
      <Portrait character="owl" />
      <p>{children}</p>
    </div>
  );
}

/** A shorter wait is over before a word about it could be read. */
const NOTICEABLE_MS = 400;

/** Whether a wait has gone on long enough to be shown. */
export function useIsSlow(isWaiting: boolean): boolean {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(setSlow, NOTICEABLE_MS, true);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && isSlow;
}
