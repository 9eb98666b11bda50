import type { VNode } from "preact";
import { Frame } from "../ui/frame.tsx";
import { Message } from "../ui/message.tsx";

export function ReplayScreen(): VNode {
  return (
    <Frame title="Replay">
      <Message heading="Nothing here yet">Play a game first.</Message>
    </Frame>
  );
}
