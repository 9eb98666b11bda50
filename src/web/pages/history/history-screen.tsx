import "./history.css";
import type { VNode } from "preact";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { textOf } from "../../../i18n/message.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import { isGame } from "../../storage/archive/entry.ts";
import type { Listing } from "../../storage/archive/list.ts";
import type { Trouble } from "../../storage/connection.ts";
import { storageChanged } from "../../storage/tabs.ts";
import { FileTools } from "./file-tools.tsx";
import { GameList } from "./game-list.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import { RecordBoard } from "./record-board.tsx";
import { Toast } from "./toast.tsx";
import { useJobs, useListing } from "./use-history.ts";
import { useWayBack } from "./use-way-back.ts";

export function HistoryScreen(): VNode {
  const listing = useListing();
  const [outcome, run, dismiss] = useJobs();
  const entries = listing?.entries ?? [];
  useWayBack(listing?.left === 0);

  return (
    <Frame title={say.title()}>
      <div class={entries.length > 0 ? "history" : "history bare"}>
        {listing?.trouble && <Unreadable trouble={listing.trouble} />}
        {entries.length > 0 && <GameList entries={entries} run={run} />}
        <div class="beside" tabIndex={-1}>
          {listing ? <Contents listing={listing} /> : <Waiting>{say.looking()}</Waiting>}
          <FileTools run={run} hasGames={entries.some(isGame)} hasEntries={entries.length > 0} />
        </div>
        {outcome && <Toast key={outcome.kind} outcome={outcome} dismiss={dismiss} />}
      </div>
    </Frame>
  );
}

/** The records, or what stands in their place. */
function Contents({ listing: { entries, left, trouble } }: { listing: Listing }): VNode | null {
  if (trouble) return null;
  if (left > 0) return <Waiting>{say.reading({ games: left })}</Waiting>;
  if (entries.length > 0)
    return (
      <>
        <RecordBoard entries={entries} />
        <HeadToHead entries={entries} />
      </>
    );
  return (
    <div class="message">
      <Portrait character="owl" mood="hopeful" />
      <h2>{say.noGames()}</h2>
      <p>{say.promise()}</p>
      <a class="button go" href="#/">
        {say.play()}
      </a>
    </div>
  );
}

function Unreadable({ trouble }: { trouble: Trouble }): VNode {
  // A reload would lose the games that are only in memory.
  const retry = (
    <button type="button" class="button go" onClick={() => storageChanged.set({})}>
      {say.tryAgain()}
    </button>
  );
  return (
    <Message heading={say.unreadable()} action={retry}>
      {textOf(why.storageFails({ trouble }))} {say.canStillPlay()}
    </Message>
  );
}

export { cheerRecord } from "./record-news.ts";
