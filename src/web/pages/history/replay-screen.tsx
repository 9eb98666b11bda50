import "./replay.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as say from "../../../i18n/compiled/replay.ts";
import { TableScreen } from "../../games/index.tsx";
import { linkTo } from "../../platform/route.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import { openGame } from "../../storage/archive/list.ts";
import { keyAt, movesAt } from "../../storage/archive/paths.ts";
import { ReplayLink } from "../../table/replay-link.ts";
import { ReplayControls } from "./replay-controls.tsx";
import { causeOf } from "./use-history.ts";

export function ReplayScreen({ id }: { id: string }): VNode {
  const [opened, setOpened] = useState<ReplayLink | { error: unknown }>();
  useLayoutEffect(() => {
    openGame(keyAt(id))
      .then(
        (table) => new ReplayLink(table.save(), movesAt(id)),
        (error) => ({ error }),
      )
      .then(setOpened);
  }, [id]);

  if (opened instanceof ReplayLink)
    return <TableScreen link={opened} controls={(play) => <ReplayControls play={play} link={opened} />} />;
  const back = (
    <a class="button go" href={linkTo("history")}>
      {say.toHistory()}
    </a>
  );
  return (
    <Frame title={say.title()}>
      {opened === undefined ? (
        <Waiting>{say.settingTable()}</Waiting>
      ) : (
        <Message heading={say.nothing()} action={back}>
          {causeOf(opened.error)}
        </Message>
      )}
    </Frame>
  );
}
