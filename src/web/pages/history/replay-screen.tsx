import "./replay.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { TableScreen } from "../../games/table-screen.tsx";
import { ReplayLink } from "../../links/replay-link.ts";
import { linkTo } from "../../platform/route.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { Waiting } from "../../shell/waiting.tsx";
import { keyAt } from "./entry.ts";
import { openGame } from "./list.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { causeOf } from "./use-history.ts";

export function ReplayScreen({ id }: { id: string }): VNode {
  const [opened, setOpened] = useState<ReplayLink | string>();
  useLayoutEffect(() => {
    openGame(keyAt(id))
      .then((table) => new ReplayLink(table.save()), causeOf)
      .then(setOpened);
  }, [id]);

  if (opened instanceof ReplayLink)
    return <TableScreen link={opened} controls={(play) => <ReplayControls play={play} link={opened} />} />;
  const back = (
    <a class="button go" href={linkTo("history")}>
      Back to History
    </a>
  );
  return (
    <Frame title="Replay">
      {opened === undefined ? (
        <Waiting>Setting the table…</Waiting>
      ) : (
        <Message heading="Nothing to replay" action={back}>
          {opened}
        </Message>
      )}
    </Frame>
  );
}
