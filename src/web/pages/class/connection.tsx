import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { explain, type Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import { whyNoServer } from "../../table/remote/own-tables.ts";
import { type ReconnectingSocket, troubleOf } from "../../table/remote/socket.ts";

export interface ConnectionState {
  /** Why the class cannot be opened at all. */
  refusal: Refusal | undefined;
  /** What is wrong with the connection, for as long as it is. */
  trouble: string | null;
}

/** Keeps a class's connection open for as long as its screen is shown. */
export function useConnection(line: ReconnectingSocket, isKnown: boolean): ConnectionState {
  const state = useWatched(line.state);
  const [noServer, setNoServer] = useState<Refusal>();
  useLayoutEffect(() => (noServer ? undefined : line.open()), [noServer]);
  useEffect(() => {
    if (state.is === "retrying" && !isKnown)
      whyNoServer().then((why) => why?.isForGood && setNoServer(why.refusal));
  }, [state.is]);
  return { refusal: noServer ?? (state.is === "refused" ? state.why : undefined), trouble: troubleOf(state) };
}

/** The screen of a class that has not been found, or not yet. */
export function NotConnected({ refusal, trouble, action }: ConnectionState & { action?: VNode }): VNode {
  return (
    <Frame title={say.title()}>
      {refusal ? (
        <Message heading={say.noClass()} action={action}>
          {explain(refusal)}
        </Message>
      ) : (
        <Waiting>{trouble ?? say.finding()}</Waiting>
      )}
    </Frame>
  );
}
