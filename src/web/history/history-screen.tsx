import type { VNode } from "preact";
import { Frame } from "../ui/frame.tsx";
import { Message } from "../ui/message.tsx";

export function HistoryScreen(): VNode {
  return (
    <Frame title="History">
      <Message heading="Nothing here yet">Play a game first.</Message>
    </Frame>
  );
}
