/** `#/history`: the stored games, the records and the backup tools. */
import "./history.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as why from "../../../i18n/compiled/archive-refusals.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { textOf } from "../../../i18n/message.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { Frame } from "../../shell/frame.tsx";
import { Message, Waiting } from "../../shell/message.tsx";
import type { Trouble } from "../../storage/database.ts";
import { isGame } from "../../storage/entries.ts";
import { type Listing, listings } from "../../storage/listing.ts";
import { storageChanged } from "../../storage/tabs.ts";
import { FilePicker } from "../../ui/file-picker.tsx";
import { takeFocus } from "../../ui/focus.ts";
import { deleteAllAfterAsking } from "./actions.tsx";
import { downloadCsv, exportAll, importFiles, useHasBelongings } from "./backup.ts";
import { GameList } from "./game-list.tsx";
import { HeadToHead } from "./head-to-head.tsx";
import { type Run, Toast, useJobs } from "./jobs.tsx";
import { RecordBoard } from "./record-board.tsx";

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

export { cheerRecord } from "./record-board.tsx";

/** The list, kept up to date. Null until it is first known. */
function useListing(): Listing | null {
  const [listing, setListing] = useState<Listing | null>(null);
  useLayoutEffect(() => {
    let [isReading, isStale, isGone] = [false, false, false];
    // However fast another tab plays, one reading runs at a time.
    const refresh = async (): Promise<void> => {
      isStale = true;
      if (isReading) return;
      isReading = true;
      while (isStale) {
        isStale = false;
        for await (const next of listings()) {
          if (isGone) return;
          setListing(next);
        }
      }
      isReading = false;
    };
    refresh();
    const stop = storageChanged.watch(refresh);
    return () => {
      isGone = true;
      stop();
    };
  }, []);
  return listing;
}

interface Props {
  run: Run;
  hasGames: boolean;
  /** Records that cannot be opened count too. */
  hasEntries: boolean;
}

/** Import by picker, or by a drop anywhere on the page, and export or deletion of all games. */
function FileTools({ run, hasGames, hasEntries }: Props): VNode {
  const hasBelongings = useHasBelongings();
  const take = (files: File[]): unknown =>
    run(() => importFiles(files), { waiting: say.importing, changes: true });

  return (
    <section class="backup" aria-label={say.backup()} tabIndex={-1}>
      {hasGames && <h2>{say.backup()}</h2>}
      <FilePicker label={say.importFiles()} dropLabel={say.dropHere()} take={take} />
      {(hasGames || hasBelongings) && (
        <button type="button" class="button" onClick={() => run(exportAll, { waiting: say.exporting })}>
          {say.exportAll()}
        </button>
      )}
      {hasGames && (
        <button type="button" class="button" onClick={() => run(downloadCsv, { waiting: say.exporting })}>
          {say.downloadCsv()}
        </button>
      )}
      {(hasEntries || hasBelongings) && (
        <button type="button" class="button" onClick={() => run(deleteAllAfterAsking, { changes: true })}>
          {say.deleteAll()}
        </button>
      )}
      <small>{say.backupAdvice()}</small>
    </section>
  );
}

const REPLAY_LINK = 'a[href^="#/history/"]';

/** Which of the page's links last led to a replay, and how far down the window it was. */
let left: { href: string | null; className: string; top: number } | undefined;

/** Brings a player who comes back from a replay to the link that led there, once the list `isWhole`. */
function useWayBack(isWhole: boolean): void {
  useLayoutEffect(() => {
    const remember = ({ target }: MouseEvent): void => {
      const link = (target as Element).closest(REPLAY_LINK);
      if (!link) return;
      left = {
        href: link.getAttribute("href"),
        className: link.className,
        top: link.getBoundingClientRect().top,
      };
    };
    addEventListener("click", remember);
    return () => removeEventListener("click", remember);
  }, []);

  useLayoutEffect(() => {
    if (!isWhole || !left) return;
    const { href, className, top } = left;
    left = undefined;
    const link = [...document.querySelectorAll<HTMLElement>(REPLAY_LINK)].find(
      (each) => each.getAttribute("href") === href && each.className === className,
    );
    if (!link) return;
    scrollBy(0, link.getBoundingClientRect().top - top);
    takeFocus(link);
  }, [isWhole]);
}
