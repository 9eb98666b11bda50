import "./online.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { explain, type Refusal } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import { joined } from "../../../i18n/formats.ts";
import { seenOf } from "../../../referee/catching-up.ts";
import type { Played } from "../../../referee/protocol.ts";
import type { Save } from "../../../table/save.ts";
import { ABOUT } from "../../games/index.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { Frame } from "../../shell/frame.tsx";
import { keepOnlineGame } from "../../shell/keep-online-game.ts";
import { Message } from "../../shell/message.tsx";
import { whyNoServer } from "../../table/remote/host.ts";
import { rivalsOf } from "../../table/remote/presence.ts";
import { rememberTable, type TableFacts } from "../../table/remote/seats.ts";
import { labelOf } from "../../table/remote/table-label.ts";
import { Visit } from "../../table/remote/visit.ts";
import { Gathering } from "./gathering.tsx";
import { GuestLobby, HostLobby, titleOf } from "./lobby.tsx";
import { NewSettings } from "./new-settings.tsx";
import { OnlineTable } from "./online-table.tsx";

/** What stands in a table's route for its id, before a game's: so a reload stays with the new settings. */
const NEW = "new/";

/** The route of an online table: its lobby, the real table, and at last the settings for another. */
export function OnlineScreen({ id }: { id: string }): VNode {
  const game = Object.keys(ABOUT).find((each) => id === NEW + each);
  return game ? <NewSettings game={game} /> : <Visiting id={id} />;
}

function Visiting({ id }: { id: string }): VNode {
  // Chat apps like to take the sentence's full stop or bracket into a link.
  const [visit] = useState(() => new Visit(/^[0-9a-f]*/.exec(id.toLowerCase())?.[0].slice(0, 64) ?? ""));
  const state = useWatched(visit.line.state);
  const status = useWatched(visit.status);
  const step = useWatched(visit.latest);
  const [noServer, setNoServer] = useState<Refusal>();
  const [isJoining, setJoining] = useState(false);

  useLayoutEffect(() => (noServer ? undefined : visit.line.open()), [noServer]);
  useLayoutEffect(() => keepFinishedGames(visit), []);
  useEffect(() => {
    if (state.is === "retrying" && !status)
      whyNoServer().then((why) => why?.isForGood && setNoServer(why.refusal));
  }, [state.is]);

  const isGone = state.is === "refused" && state.why.code === "no-table";
  const facts = isGone ? null : factsOf(visit);
  useEffect(() => {
    if (status || isGone) rememberTable(visit.id, facts && { facts, label: labelOf(facts) ?? "" });
  }, [JSON.stringify(facts), status === null, isGone]);

  const isConnected = state.is === "connected";
  if (status && step && !(isJoining && status.seat === null && !status.isLatecomer))
    return (
      <OnlineTable
        visit={visit}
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
    const props = { visit, invitation, isConnected, seated };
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
function factsOf({ status: { value: status }, latest: { value: step } }: Visit): TableFacts | null {
  if (status?.isLatecomer) return { game: status.invitation.game, rivals: [], isLate: true };
  if (!status || status.seat === null || status.isCalledOff || step?.view.phase === "over") return null;
  const rivals = rivalsOf(status).flatMap((seat) => step?.view.players[seat]?.name ?? []);
  return { game: status.invitation.game, rivals };
}

/** Puts each match that ends into a player's history, until the function that it gives is called. */
function keepFinishedGames(visit: Visit): () => void {
  let kept: string | undefined;
  const keep = (): void => {
    const { table } = visit;
    const seat = visit.status.value?.seat ?? null;
    const step = visit.latest.value;
    // Until a greeting is answered in full, the seat may be one from an earlier match.
    if (visit.line.state.value.is !== "connected") return;
    if (!table || seat === null || step?.view.phase !== "over") return;
    // After a backup is restored, one match can end twice, and differently.
    const ending = JSON.stringify(seenOf(table));
    if (ending === kept) return;
    kept = ending;
    keepOnlineGame({ ...table.save(), ...step.header } as Save, seat);
  };
  const keepEarlier = async (matches: Played[]): Promise<void> => {
    for (const { save, seat, endedBy } of matches) await keepOnlineGame(save, seat, Date.parse(endedBy));
  };
  const stops = [
    visit.latest.watch(keep),
    visit.status.watch(keep),
    visit.line.state.watch(keep),
    visit.played.watch(keepEarlier),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
