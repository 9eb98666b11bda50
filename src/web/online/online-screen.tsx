import "./online.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { other } from "../../rules/words.ts";
import { nameAt } from "../../table/commentary.ts";
import { keepOnlineGame } from "../history/archive.ts";
import { ownMove } from "../play/table-link.ts";
import { TableScreen } from "../table-screen.tsx";
import { Frame } from "../ui/frame.tsx";
import { Message } from "../ui/message.tsx";
import { notify } from "../ui/notices.tsx";
import { useWatched } from "../watched.ts";
import { whyNoServer } from "./host.ts";
import { GuestLobby, HostLobby, titleOf } from "./lobby.tsx";
import { noticeOf } from "./notices.ts";
import { RemoteLink } from "./remote-link.tsx";
import { rememberTable } from "./seats.ts";
import { Visit } from "./visit.ts";

/** The route of an online table: its lobby, and then the real table. */
export function OnlineScreen({ id }: { id: string }): VNode {
  // Chat apps like to take the sentence's full stop or bracket into a link.
  const [visit] = useState(() => new Visit(/^[0-9a-f]*/.exec(id.toLowerCase())?.[0].slice(0, 64) ?? ""));
  const state = useWatched(visit.line.state);
  const status = useWatched(visit.status);
  const step = useWatched(visit.latest);
  const [noServer, setNoServer] = useState<string>();

  useLayoutEffect(() => (noServer ? undefined : visit.line.open()), [noServer]);
  useLayoutEffect(() => keepFinishedGames(visit), []);
  useEffect(() => {
    if (state.is === "retrying" && !status)
      whyNoServer().then((why) => why?.isForGood && setNoServer(why.message));
  }, [state.is]);

  const isGone = state.is === "refused" && state.why.code === "no-table";
  const label = isGone ? null : labelOf(visit);
  useEffect(() => {
    if (status || isGone) rememberTable(visit.id, label);
  }, [label, status === null, isGone]);

  if (status && step) return <OnlineTable visit={visit} />;
  const refusal = noServer ?? (state.is === "refused" ? state.why.message : undefined);
  if (status && !refusal) {
    const Lobby = status.seat === null ? GuestLobby : HostLobby;
    return (
      <Frame title={titleOf(status.invitation)}>
        <Lobby visit={visit} invitation={status.invitation} isConnected={state.is === "connected"} />
      </Frame>
    );
  }
  return (
    <Frame title="Online table">
      <Message heading={refusal ? "No table here" : "Finding the table…"}>
        {refusal ?? (state.is === "retrying" ? `${state.why.message} Trying again…` : "One moment.")}
      </Message>
    </Frame>
  );
}

function OnlineTable({ visit }: { visit: Visit }): VNode {
  const [link] = useState(() => new RemoteLink(visit));
  useLayoutEffect(() => link.follow(), []);

  const notice = noticeOf(visit, link);
  const said = notice && [notice.text, notice.actions?.map(({ label }) => label)].join();
  useLayoutEffect(() => notify("online", notice), [said]);
  useLayoutEffect(
    () => () => {
      notify("online", null);
      notify("refusal", null);
    },
    [],
  );

  useCallInTitle(ownMove(link.latest.value.view, link) !== null);
  return <TableScreen link={link} />;
}

/** A tab in the background says when its player is waited for. */
function useCallInTitle(isOwnTurn: boolean): void {
  useLayoutEffect(() => {
    const call = "Your turn · ";
    const show = (isCalled: boolean): void => {
      document.title = (isCalled ? call : "") + document.title.replace(call, "");
    };
    const update = (): void => show(isOwnTurn && (document.hidden || !document.hasFocus()));
    const listening = new AbortController();
    for (const event of ["visibilitychange", "blur", "focus"])
      addEventListener(event, update, { signal: listening.signal });
    update();
    return () => {
      listening.abort();
      show(false);
    };
  }, [isOwnTurn]);
}

/** What the home page calls this table, while there is a game to come back to. */
function labelOf({ status: { value: status }, latest: { value: step } }: Visit): string | null {
  if (!status || status.seat === null || step?.view.phase === "over") return null;
  return `${titleOf(status.invitation)}${step ? ` with ${nameAt(step.view, other(status.seat))}` : ", waiting for a friend"}`;
}

/** Puts each match that ends into a player's history, until the function that it gives is called. */
function keepFinishedGames(visit: Visit): () => void {
  let kept: string | undefined;
  const keep = (): void => {
    const { table } = visit;
    const seat = visit.status.value?.seat ?? null;
    if (!table || seat === null || table.header.id === kept || visit.latest.value?.view.phase !== "over")
      return;
    kept = table.header.id;
    keepOnlineGame(table.save(), seat);
  };
  const stops = [visit.latest.watch(keep), visit.status.watch(keep)];
  return () => {
    for (const stop of stops) stop();
  };
}
