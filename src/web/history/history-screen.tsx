import "./history.css";
import type { VNode } from "preact";
import { count } from "../../rules/text.ts";
import { Portrait } from "../characters/portrait.tsx";
import { storageChanged } from "../storage/tabs.ts";
import { Frame } from "../ui/frame.tsx";
import { Message } from "../ui/message.tsx";
import { isGame } from "./entry.ts";
import { FileTools } from "./file-tools.tsx";
import { GameList } from "./game-list.tsx";
import type { Listing } from "./list.ts";
import { RecordBoard } from "./record-board.tsx";
import { useJobs, useListing } from "./use-history.ts";
import { Waiting } from "./waiting.tsx";

export function HistoryScreen(): VNode {
  const listing = useListing();
  const [outcome, run] = useJobs();
  const entries = listing?.entries ?? [];

  return (
    <Frame title="History">
      <div class={entries.length > 0 ? "history" : "history bare"}>
        {listing?.trouble && <Trouble cause={listing.trouble} />}
        {entries.length > 0 && <GameList entries={entries} run={run} />}
        <div class="beside" tabIndex={-1}>
          {listing ? <Contents listing={listing} /> : <Waiting>Looking for your games…</Waiting>}
          <FileTools run={run} hasGames={entries.some(isGame)} />
        </div>
        {outcome && (
          <div key={outcome.kind} class={outcome.kind === "failed" ? "toast problem" : "toast"}>
            <p class="outcome" role={outcome.kind === "failed" ? "alert" : undefined}>
              {outcome.text}
            </p>
            {outcome.note && <small>{outcome.note}</small>}
          </div>
        )}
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

function Trouble({ cause }: { cause: string }): VNode {
  // A reload would lose the games that are only in memory.
  const retry = (
    <button type="button" class="button go" onClick={() => storageChanged.set({})}>
      Try again
    </button>
  );
  return (
    <Message heading="History cannot be read" action={retry}>
      The browser's storage is {cause}. You can still play, and export a game before you close this page.
    </Message>
  );
}
