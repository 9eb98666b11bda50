import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Plan } from "../../../core/game.ts";
import { explain, type Refusal } from "../../../core/refusal.ts";
import { definitionOf } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import { joined } from "../../../i18n/formats.ts";
import { slotOf } from "../../../table/table.ts";
import { ABOUT, aboutOf } from "../../games/index.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { LocalTable } from "../../table/local-table.ts";
import { labelOf, whyNoServer } from "../../table/remote/own-tables.ts";
import { rivalsOf } from "../../table/remote/presence.ts";
import { RemoteTable } from "../../table/remote/remote-table.ts";
import { rememberTable, type TableFacts } from "../../table/remote/seats.ts";
import { replaceTable } from "../../table/replacing.ts";
import { keepFinishedGames } from "./finished-games.ts";
import { Gathering, GuestLobby, HostLobby, titleOf } from "./lobby.tsx";
import { OnlineTable } from "./online-table.tsx";

/** `#/table/new/GAME` shows that game's first window, so a reload stays there. */
const NEW = "new/";

/** The route of an online table: its lobby, then the game, then the settings for another. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const game = Object.keys(ABOUT).find((each) => id === NEW + each);
  return game ? <NewSettings game={game} /> : <TablePage id={id} />;
}

function TablePage({ id }: { id: string }): VNode {
  // Chat apps like to take the sentence's full stop or bracket into a link.
  const [remote] = useState(
    () => new RemoteTable(/^[0-9a-f]*/.exec(id.toLowerCase())?.[0].slice(0, 64) ?? ""),
  );
  const state = useWatched(remote.socket.state);
  const status = useWatched(remote.status);
  const step = useWatched(remote.latest);
  const [noServer, setNoServer] = useState<Refusal>();
  const [isJoining, setJoining] = useState(false);

  useLayoutEffect(() => (noServer ? undefined : remote.socket.open()), [noServer]);
  useLayoutEffect(() => keepFinishedGames(remote), []);
  useEffect(() => {
    if (state.is === "retrying" && !status)
      whyNoServer().then((why) => why?.isForGood && setNoServer(why.refusal));
  }, [state.is]);

  const isGone = state.is === "refused" && state.why.code === "no-table";
  const facts = isGone ? null : factsOf(remote);
  useEffect(() => {
    if (status || isGone) rememberTable(remote.id, facts && { facts, label: labelOf(facts) ?? "" });
  }, [JSON.stringify(facts), status === null, isGone]);

  const isConnected = state.is === "connected";
  if (status && step && !(isJoining && status.seat === null && !status.isLatecomer))
    return (
      <OnlineTable
        remote={remote}
        newSettings={() => location.assign(linkTo(`table/${NEW}${status.invitation.game}`))}
        joinNext={() => setJoining(true)}
      />
    );
  const calledOff = status?.isCalledOff && (status.seat === 0 ? say.youCalledOff() : say.hostCalledOff());
  const refusal =
    (noServer && explain(noServer)) ?? calledOff ?? (state.is === "refused" ? explain(state.why) : undefined);
  if (status && !refusal) {
    const { seat, invitation, guests = [], latecomers = [] } = status;
    const seated = [...(step?.header.setup.players ?? [invitation.host]), ...guests, ...latecomers];
    const props = { remote, invitation, isConnected, seated };
    return (
      <Frame title={titleOf(status.invitation)}>
        {seat === null ? (
          <GuestLobby {...props} watch={step ? () => setJoining(false) : undefined} />
        ) : invitation.seats ? (
          <Gathering {...props} seat={seat} present={status.present} />
        ) : (
          <HostLobby {...props} />
        )}
      </Frame>
    );
  }
  return (
    <Frame title={say.title()}>
      <Message heading={refusal ? say.noTable() : say.finding()}>
        {refusal ??
          (state.is === "retrying" ? joined(explain(state.why), say.tryingAgain()) : say.oneMoment())}
      </Message>
    </Frame>
  );
}

/** What the home page tells of this table, while there is a game to come back to. */
function factsOf({ status: { value: status }, latest: { value: step } }: RemoteTable): TableFacts | null {
  if (status?.isLatecomer) return { game: status.invitation.game, rivals: [], isLate: true };
  if (!status || status.seat === null || status.isCalledOff || step?.view.phase === "over") return null;
  const rivals = rivalsOf(status).flatMap((seat) => step?.view.players[seat]?.name ?? []);
  return { game: status.invitation.game, rivals };
}

/** A game's first window after an online match. The game's own route may be showing another match. */
function NewSettings({ game }: Pick<Plan, "game">): VNode {
  const { FirstWindow } = aboutOf(game);
  return (
    <Frame title={titleOf({ game })}>
      <FirstWindow start={startHere} />
    </Frame>
  );
}

async function startHere(plan: Plan): Promise<void> {
  const slot = slotOf(plan);
  const table = new LocalTable(definitionOf(plan.game), slot);
  await table.catchUp();
  if (await replaceTable(table, say.replaceQuestion(), plan)) location.hash = linkTo(slot);
}
