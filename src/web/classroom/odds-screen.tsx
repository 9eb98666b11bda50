import type { VNode } from "preact";
import { Frame } from "../ui/frame.tsx";
import { Message } from "../ui/message.tsx";

export function OddsScreen(): VNode {
  return (
    <Frame title="Odds">
      <Message heading="Nothing here yet">Play a game first.</Message>
    </Frame>
  );
}
