/** History's list: a filter, pages, and a card for each game. */
import "./game-list.css";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { computerAt } from "../../../core/game.ts";
import { explain } from "../../../core/refusal.ts";
import * as say from "../../../i18n/compiled/history.ts";
import { dateAndTime } from "../../../i18n/formats.ts";
import { slotOf } from "../../../table/table.ts";
import type { Chart } from "../../games/history.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import { useWatched, Watched } from "../../platform/watched.ts";
import { type DamagedEntry, type Entry, type GameEntry, isGame } from "../../storage/entries.ts";
import { openGame } from "../../storage/listing.ts";
import { pathOf } from "../../storage/replay-paths.ts";
import { CloseButton, showDialog } from "../../ui/dialog.tsx";
import { ChoiceField } from "../../ui/fields.tsx";
import { takeFocus } from "../../ui/focus.ts";
import { canContinue, continueGame, deleteAfterAsking } from "./actions.tsx";
import { downloadRaw, exportGame } from "./backup.ts";
import { detailsOf, historyDetails } from "./details.ts";
import { IconButton } from "./icon-button.tsx";
import type { Run } from "./jobs.tsx";

const PAGE_LENGTH = 20;
/** Every other kind is the path of a form. */
const ALL = "";

/** The filter and page. They are kept outside the component, so that Back from a replay finds them again. */
const place = new Watched({ kind: ALL, page: 0 });

export function GameList({ entries, run }: { entries: readonly Entry[]; run: Run }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { kind, page: wanted } = useWatched(place);
  const listed = useMemo(
    () => entries.filter((entry) => kind === ALL || (isGame(entry) && slotOf(entry.header) === kind)),
    [entries, kind],
  );
  const lastPage = Math.max(0, Math.ceil(listed.length / PAGE_LENGTH) - 1);
  const page = Math.min(wanted, lastPage);
  const shown = listed.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);

  // Deleting a game removes the focused button, so the heading gets the focus.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) takeFocus(heading.current);
  }, [entries.length]);

  const turnTo = (to: number): void => {
    place.set({ kind, page: to });
    heading.current?.scrollIntoView();
  };

  return (
    <section class="past" aria-labelledby="past">
      <h2 id="past" ref={heading} tabIndex={-1}>
        {say.games()}
      </h2>
      <Jumps />
      <ChoiceField
        label={say.show()}
        options={[ALL, ...historyDetails.keys()]}
        nameOf={(path) => historyDetails.get(path)?.kind() ?? say.all()}
        value={kind}
        onChange={(chosen) => place.set({ kind: chosen, page: 0 })}
      />
      {shown.length === 0 ? (
        <p class="none">{say.noneOfKind()}</p>
      ) : (
        <ol>
          {shown.map((entry) =>
            isGame(entry) ? (
              <GameCard key={String(entry.key)} game={entry} run={run} />
            ) : (
              <DamagedCard key={String(entry.key)} record={entry} run={run} />
            ),
          )}
        </ol>
      )}
      {lastPage > 0 && (
        <nav class="pages" aria-label={say.pages()}>
          <IconButton icon="first" label={say.newest()} ready={page > 0} onPress={() => turnTo(0)} />
          <IconButton icon="previous" label={say.newer()} ready={page > 0} onPress={() => turnTo(page - 1)} />
          <p aria-live="polite">
            {say.range({
              first: page * PAGE_LENGTH + 1,
              last: page * PAGE_LENGTH + shown.length,
              games: listed.length,
            })}
          </p>
          <IconButton
            icon="next"
            label={say.older()}
            ready={page < lastPage}
            onPress={() => turnTo(page + 1)}
          />
          <IconButton
            icon="last"
            label={say.oldest()}
            ready={page < lastPage}
            onPress={() => turnTo(lastPage)}
          />
        </nav>
      )}
    </section>
  );
}

/** Skips past the list on a narrow screen. They are buttons, as the address's hash is the route. */
function Jumps(): VNode {
  return (
    <div class="jumps">
      <button type="button" class="button" onClick={() => jumpTo(".beside")}>
        {say.records()}
      </button>
      <button type="button" class="button" onClick={() => jumpTo(".backup")}>
        {say.backup()}
      </button>
    </div>
  );
}

function jumpTo(selector: string): void {
  const part = document.querySelector<HTMLElement>(selector);
  part?.scrollIntoView();
  takeFocus(part);
}

function GameCard({ game, run }: { game: GameEntry; run: Run }): VNode {
  const id = useId();
  const { key, header, summary } = game;
  const { headline, score, name, chart, review } = detailsOf(header);
  const mood = (seat: number): Mood => {
    if (summary.winner === null) return summary.over ? "waiting" : "hopeful";
    return summary.winner === seat ? "delighted" : "dismayed";
  };
  const portraits = header.setup.players.map(({ character }, seat) => (
    <Portrait key={seat} character={character} seat={seat} mood={mood(seat)} />
  ));
  if (summary.winner) portraits.unshift(...portraits.splice(summary.winner, 1));

  return (
    <li class="entry card" aria-labelledby={id}>
      <div class="who">{portraits}</div>
      <div class="what">
        <h3 id={id}>{headline(game)}</h3>
        <p>{score(game)}</p>
        <small>
          <span>{say.kindAndDate({ kind: name(), date: dateOf(game.playedAt) })}</span>
          {tagsOf(game).map((tag, index) => (
            <mark key={index}>{tag}</mark>
          ))}
        </small>
      </div>
      <div class="doings">
        {chart && summary.games > 0 && (
          <button
            type="button"
            class="button sketch"
            aria-label={chart.title()}
            title={chart.title()}
            onClick={() => run(() => showChart(chart, game))}
          >
            <chart.Sketch game={game} />
          </button>
        )}
        {canContinue(game) && (
          <button
            type="button"
            class="button go"
            onClick={() => run(() => continueGame(game), { changes: true })}
          >
            {say.goOn()}
          </button>
        )}
        {review?.isFor(game) && (
          <button type="button" class="button" onClick={() => review.show(game)}>
            {review.label()}
          </button>
        )}
        <a class="button" href={linkTo(pathOf(key))}>
          {say.replay()}
        </a>
        <IconButton icon="download" label={say.exportOne()} onPress={() => run(() => exportGame(key))} />
        <IconButton
          icon="bin"
          label={say.deleteOne()}
          onPress={() => run(() => deleteAfterAsking(game), { changes: true })}
        />
      </div>
    </li>
  );
}

function DamagedCard({ record, run }: { record: DamagedEntry; run: Run }): VNode {
  const id = useId();
  return (
    <li class="entry card" aria-labelledby={id}>
      <div class="who">
        <Portrait character="robot" mood="worried" />
      </div>
      <div class="what">
        <h3 id={id}>{record.refusal.code === "newer-save" ? say.newerGame() : say.damagedGame()}</h3>
        <p>{explain(record.refusal)}</p>
        <small>{say.keptAsItIs({ date: dateOf(record.playedAt) })}</small>
      </div>
      <div class="doings">
        <button type="button" class="button" onClick={() => run(() => downloadRaw(record.key))}>
          {say.download()}
        </button>
        <IconButton
          icon="bin"
          label={say.deleteOne()}
          onPress={() => run(() => deleteAfterAsking(record), { changes: true })}
        />
      </div>
    </li>
  );
}

async function showChart({ title, Whole }: Chart, game: GameEntry): Promise<undefined> {
  const report = (await openGame(game.key)).report();
  showDialog(
    title(),
    <>
      <Whole game={game} report={report} />
      <CloseButton />
    </>,
  );
}

function dateOf(playedAt: number): string {
  return playedAt === 0 ? say.dateUnknown() : dateAndTime(playedAt);
}

function tagsOf(game: GameEntry): string[] {
  const { header, summary, imported, isOnTable, isUnsaved } = game;
  const { setup } = header;
  return [
    !summary.over && (isOnTable ? say.underWay() : say.unfinished()),
    isUnsaved && say.notSaved(),
    setup.houseRules !== undefined && say.houseRules(),
    setup.players.some((_, seat) => computerAt(setup, seat)) && say.computer(),
    setup.mode === "online" && say.online(),
    setup.seed !== undefined && (detailsOf(header).occasion?.(game) ?? say.seeded()),
    setup.hinted && say.hinted(),
    imported && say.imported(),
  ].filter((tag) => typeof tag === "string");
}
