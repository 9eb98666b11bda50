import "./game-list.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import * as say from "../../../i18n/compiled/history.ts";
import { slotOf } from "../../../table/table.ts";
import { useWatched, Watched } from "../../platform/watched.ts";
import { type Entry, isGame } from "../../storage/archive/entry.ts";
import { ChoiceField } from "../../ui/fields.tsx";
import { takeFocus } from "../../ui/focus.ts";
import { chronicles } from "./chronicles.tsx";
import { DamagedCard, GameCard } from "./entry-card.tsx";
import { IconButton } from "./icon-button.tsx";
import { Jumps } from "./jumps.tsx";
import type { Run } from "./use-history.ts";

const PAGE_LENGTH = 20;
/** Every other kind is the path of a form. */
const ALL = "";

/** It outlasts the screen, so that the way back from a replay leads to the same page. */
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

  // A deleted game takes the focus with it.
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
        options={[ALL, ...chronicles.keys()]}
        nameOf={(path) => chronicles.get(path)?.kind() ?? say.all()}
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
