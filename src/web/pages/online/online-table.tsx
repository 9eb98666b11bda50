/** The real table, with a place each for the connection and presence, for the bet's question, and for watchers. */
import { other } from "../../links/remote/presence.ts";
import "./online-table.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../../core/game.ts";
import { nameAt } from "../../../core/game.ts";
import { grouped } from "../../../messages/formats.ts";
import { TableScreen } from "../../games/table-screen.tsx";
import { stopWaiting } from "../../links/remote/actions.ts";
import { troubleOf } from "../../links/remote/line.ts";
import { tidingsOf, whyWatching } from "../../links/remote/presence.ts";
import { RemoteLink } from "../../links/remote/remote-link.ts";
import { isSeatKept, SEAT_NOT_KEPT } from "../../links/remote/seats.ts";
import type { Visit } from "../../links/remote/visit.ts";
import { ownMove } from "../../links/table-link.ts";
import { type Notice, NoticeCard } from "../../shell/notices.tsx";
import { BigButton } from "../../ui/big-button.tsx";
import { useCallInTitle } from "./call-in-title.ts";

export function OnlineTable({ visit, newSettings }: { visit: Visit; newSettings(): void }): VNode {
  const [link] = useState(() => new RemoteLink(visit, newSettings));
  const [isWarned, setWarned] = useState(isSeatKept);
  useLayoutEffect(() => link.follow(), []);
  useCallInTitle(ownMove(link.latest.value, link) !== null);

  const isSeated = link.status.seat !== null;
  const warning = { text: SEAT_NOT_KEPT, actions: [{ label: "OK", run: () => setWarned(true) }] };
  return (
    <TableScreen
      link={link}
      news={({ view }) => cards("bar-news", [...newsOf(link, view), isSeated && !isWarned && warning])}
      haggling={({ view }) => cards("haggling", [hagglingOf(link, view)])}
      controls={({ view }) => (isSeated ? undefined : <Watching link={link} view={view} />)}
    />
  );
}

function cards(place: string, notices: (Notice | false)[]): VNode | undefined {
  const shown = notices.filter((notice) => notice !== false);
  if (shown.length === 0) return undefined;
  return (
    <div class={place}>
      {shown.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </div>
  );
}

/** Without a connection, nothing is known of who is there. */
function newsOf(link: RemoteLink, view: View): Notice[] {
  const { visit, status, refusal } = link;
  const { seat } = status;
  const trouble = troubleOf(visit.line.state.value);
  if (trouble) return [{ text: trouble }];
  const news: Notice[] = refusal ? [{ text: refusal }] : [];
  if (seat === null) return news;
  const remedies = {
    "stop-waiting": stopWaiting(link, seat),
    stay: { label: "Stay", run: () => link.leave(false) },
  };
  for (const { text, remedy } of tidingsOf(status, view, visit.server.patienceSeconds))
    news.push({ text, actions: remedy && [remedies[remedy]] });
  return news;
}

function hagglingOf(link: RemoteLink, view: View): Notice | false {
  const { seat, offer } = link.status;
  if (seat === null || view.phase === "over") return false;
  if (!offer) return link.betNews.text !== null && { text: link.betNews.text };

  const [rival, amount] = [nameAt(view, other(seat)), grouped(offer.amount)];
  const drop = (): void => link.dropOffer();
  if (offer.seat === seat)
    return {
      text: `A bet of ${amount} needs a yes from ${rival}.`,
      actions: [{ label: "Take back", run: drop }],
    };
  return {
    text: `${rival} asks to raise the bet.`,
    actions: [
      { label: `Agree to ${amount}`, run: () => link.bet(offer.amount) },
      { label: "Decline", run: drop },
    ],
  };
}

function Watching({ link, view }: { link: RemoteLink; view: View }): VNode {
  const { status, visit } = link;
  const { openSeat } = status;
  const join = (name = ""): Promise<void> => link.tell({ type: "join", guest: { name } });
  return (
    <div class="controls">
      <NoticeCard
        notice={{ text: whyWatching(status, view, visit.server.patienceSeconds, visit.hasHadSeat) }}
      />
      <p class="stakes">{link.latest.value.definition.stakes(view)}</p>
      {openSeat === null ? (
        <p class="big waiting">You are watching</p>
      ) : (
        <BigButton
          label={`Join as ${nameAt(view, openSeat)}`}
          ready
          onPress={() => join(view.players[openSeat]?.name)}
        />
      )}
    </div>
  );
}
