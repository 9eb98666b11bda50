/** Shows the records: in History, and at a table where one has just been beaten. */

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as say from "../../../i18n/compiled/history.ts";
import { grouped, joined } from "../../../i18n/formats.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { linkTo } from "../../platform/route.ts";
import { type Entry, givenNameIn, isGame } from "../../storage/entries.ts";
import { allEntries } from "../../storage/listing.ts";
import { pathOf } from "../../storage/replay-paths.ts";
import { cheer } from "../../table/celebration.tsx";
import type { Step } from "../../table/table-link.ts";
import { allContests, recordOf, recordsBrokenBy } from "./records.ts";

/** Each record leads to its replay, or while nobody holds it, to its game. */
export function RecordBoard({ entries }: { entries: readonly Entry[] }): VNode {
  const board = useMemo(() => {
    const games = entries.filter(isGame);
    return allContests().map((contest) => ({ ...contest, feat: recordOf(contest, games) }));
  }, [entries]);

  return (
    <section class="records" aria-labelledby="records">
      <h2 id="records">{say.records()}</h2>
      <div>
        {board.map(({ name, task, slot, form, unit, feat }, index) => (
          <a
            key={index}
            class={feat ? "card" : "unclaimed"}
            href={linkTo(feat ? pathOf(feat.game.key) : slot)}
          >
            <span>{name()}</span>
            {feat ? (
              <p>
                <strong>{grouped(feat.score)}</strong> {unit(feat)}
              </p>
            ) : (
              <p>{task()}</p>
            )}
            <small>{feat ? givenNameIn(feat.game, feat.seat) || form() : say.notSet()}</small>
            {feat && (
              <Portrait
                character={feat.game.header.setup.players[feat.seat]?.character}
                seat={feat.seat}
                mood="delighted"
              />
            )}
          </a>
        ))}
      </div>
      <small>{say.whoSetsRecords()}</small>
    </section>
  );
}

/** Celebrates the records that a game has just beaten. */
export async function cheerRecord(step: Step): Promise<void> {
  if (step.header.setup.seed !== undefined) return;
  const entries = await allEntries();
  const news = recordsBrokenBy(step.header.id, entries.filter(isGame));
  if (news.length > 0) cheer(step, () => joined(...news.map((write) => write())));
}
