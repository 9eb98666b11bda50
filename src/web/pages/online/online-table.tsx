/** The game's own table screen, plus notices about the connection, the other players and the bet. */
import "./online-table.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameAt, type View } from "../../../core/game.ts";
import { explain } from "../../../core/refusal.ts";
import * as sayBet from "../../../i18n/compiled/haggling.ts";
import * as say from "../../../i18n/compiled/online-table.ts";
import { TableScreen } from "../../games/index.tsx";
import { type Notice, NoticeCard } from "../../shell/notices.tsx";
import { namesAt, presenceMessages, rivalsOf, whyWatching } from "../../table/remote/presence.ts";
import { RemoteLink } from "../../table/remote/remote-link.ts";
import type { RemoteTable } from "../../table/remote/remote-table.ts";
import { isSeatKept } from "../../table/remote/seats.ts";
import { troubleOf } from "../../table/remote/socket.ts";
import { ownMove } from "../../table/table-link.ts";
import { BigButton } from "../../ui/big-button.tsx";
import { menuOf, stopWaiting } from "./menu.tsx";

interface Props {
  remote: RemoteTable;
  newSettings(): void;
  /** Asks a watcher for their name, to play in the next game. */
  joinNext(): void;
}

export function OnlineTable({ remote, newSettings, joinNext }: Props): VNode {
  const [link] = useState(() => new RemoteLink(remote, newSettings, menuOf));
  const [isWarned, setWarned] = useState(isSeatKept);
  useLayoutEffect(() => link.follow(), []);
  useCallInTitle(ownMove(link.latest.value, link) !== null);

  const isSeated = link.status.seat !== null;
  const warning = { text: say.seatNotKept(), actions: [{ label: say.ok(), run: () => setWarned(true) }] };
  return (
    <TableScreen
      link={link}
      news={({ view }) =>
        cards("bar-news", [
          ...newsOf(link, view),
          betNewsOf(link, view, true),
          isSeated && !isWarned && warning,
        ])
      }
      haggling={({ view }) => cards("haggling", [hagglingOf(link, view)])}
      controls={({ view }) =>
        isSeated ? undefined : <Watching link={link} view={view} joinNext={joinNext} />
      }
    />
  );
}

function cards(place: string, notices: (Notice | false)[]): VNode | undefined {
  const shown = notices.filter((notice) => notice !== false);
  if (shown.length === 0) return undefined;
  const isQuestion = place === "haggling" && shown.some(({ actions }) => actions);
  return (
    <div class={place} ref={isQuestion ? bringIntoView : undefined}>
      {shown.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </div>
  );
}

/** Under large text the page scrolls, and a question must not wait below the fold. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

/** Without a connection, nothing is known of who is there. */
function newsOf(link: RemoteLink, view: View): Notice[] {
  const { remote, status, refusal } = link;
  const trouble = troubleOf(remote.socket.state.value);
  if (trouble) return [{ text: trouble }];
  const news: Notice[] = refusal ? [{ text: explain(refusal) }] : [];
  const remedies = {
    "stop-waiting": stopWaiting(link),
    stay: { label: say.stay(), run: () => link.leave(false) },
  };
  const { out } = link.latest.value.definition.standing(view);
  for (const { text, remedy } of presenceMessages(status, view, remote.server.patienceSeconds, out))
    news.push({ text, actions: remedy && [remedies[remedy]] });
  return news;
}

/** Between games it stands under the bet. In mid-game it stands in the bar, so as not to hide what is at stake. */
function betNewsOf(
  { betNews: { text }, status, latest }: RemoteLink,
  view: View,
  isInBar: boolean,
): Notice | false {
  const isInPlace = latest.value.definition.standing(view).isInMidGame === isInBar;
  return isInPlace && status.seat !== null && !status.offer && text !== null && { text };
}

function hagglingOf(link: RemoteLink, view: View): Notice | false {
  const { seat, offer } = link.status;
  if (seat === null || view.phase === "over") return false;
  if (!offer) return betNewsOf(link, view, false);

  const { amount } = offer;
  const drop = (): void => link.dropOffer();
  if (offer.seat === seat)
    return {
      text: sayBet.needsYes({ amount, names: namesAt(view, rivalsOf(link.status)) }),
      actions: [{ label: sayBet.takeBack(), run: drop }],
    };
  return {
    text: sayBet.asksToRaise({ name: nameAt(view, offer.seat) }),
    actions: [
      { label: sayBet.agree({ amount }), run: () => link.bet(amount) },
      { label: sayBet.decline(), run: drop },
    ],
  };
}

function Watching({ link, view, joinNext }: { link: RemoteLink; view: View; joinNext(): void }): VNode {
  const { status, remote } = link;
  const { openSeat, isLatecomer, takesLatecomers } = status;
  const join = (name = ""): Promise<void> => link.tell({ type: "join", guest: { name } });
  return (
    <div class="controls">
      <NoticeCard
        notice={{ text: whyWatching(status, view, remote.server.patienceSeconds, remote.hasHadSeat) }}
      />
      <p class="stakes">{link.latest.value.definition.stakes(view)}</p>
      {isLatecomer || (openSeat === null && !takesLatecomers) ? (
        <p class="big waiting">{isLatecomer ? say.inNext() : say.watching()}</p>
      ) : openSeat === null ? (
        <BigButton label={say.joinNext()} ready onPress={joinNext} />
      ) : (
        <BigButton
          label={say.joinAs({ name: nameAt(view, openSeat) })}
          ready
          onPress={() => join(view.players[openSeat]?.name)}
        />
      )}
    </div>
  );
}

/** A tab in the background says when its player is waited for. */
function useCallInTitle(isOwnTurn: boolean): void {
  useLayoutEffect(() => {
    let title = "";
    let call: string | undefined;
    const show = (isCalled: boolean): void => {
      if (document.title !== call) title = document.title;
      call = say.yourTurn({ title });
      document.title = isCalled ? call : title;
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
