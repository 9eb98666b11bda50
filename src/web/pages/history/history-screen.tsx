import "./history.css";
import type { VNode } from "preact";
import { count } from "../../../messages/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Frame } from "../../shell/frame.tsx";
import { Message } from "../../shell/message.tsx";
import { Waiting } from "../../shell/waiting.tsx";
import type { Trouble } from "../../storage/connection.ts";
import { storageChanged } from "../../storage/tabs.ts";
import { isGame } from "./entry.ts";
import { FileTools } from "./file-tools.tsx";
import { GameList } from "./game-list.tsx";
import type { Listing } from "./list.ts";
import { RecordBoard } from "./record-board.tsx";
import { Toast } from "./toast.tsx";
import { useJobs, useListing } from "./use-history.ts";
import { useWayBack } from "./use-way-back.ts";
import { TROUBLES } from "./wording.ts";

export function HistoryScreen(): VNode {
  const listing = useListing();
  const [outcome, run, dismiss] = useJobs();
  const entries = listing?.entries ?? [];
  useWayBack(listing?.left === 0);

  return (
    <Frame title="History">
      <div class={entries.length > 0 ? "history" : "history bare"}>
        {listing?.trouble && <Unreadable trouble={listing.trouble} />}
        {entries.length > 0 && <GameList entries={entries} run={run} />}
        <div class="beside" tabIndex={-1}>
          {listing ? <Contents listing={listing} /> : <Waiting>Looking for your games…</Waiting>}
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
  if (left > 0) return <Waiting>Reading {count(left, "more game")}…</Waiting>;
  if (entries.length > 0) return <RecordBoard entries={entries} />;
  return (
    <div class="message">
      <Portrait character="owl" mood="hopeful" />
      <h2>No games yet</h2>
      <p>Every game that you play is kept here, to watch again and to beat.</p>
      <a class="button go" href="#/">
        Play a game
      </a>
    </div>
  );
}

function Unreadable({ trouble }: { trouble: Trouble }): VNode {
  // A reload would lose the games that are only in memory.
  const retry = (
    <button type="button" class="button go" onClick={() => storageChanged.set({})}>
      Try again
    </button>
  );
  return (
    <Message heading="History cannot be read" action={retry}>
      {TROUBLES[trouble]} You can still play, and export a game before you close this page.
    </Message>
  );
}
