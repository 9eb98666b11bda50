import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inSentence, shownName } from "../../../core/names.ts";
import * as say from "../../../i18n/compiled/rivalry.ts";
import { Portrait } from "../../pieces/characters/portrait.tsx";
import { type Entry, isGame } from "../../storage/entries.ts";
import { byLead } from "../../table/moods.ts";
import { type Rivalry, rivalryOf, rivalsIn } from "./rivalry.ts";

/** Any two names side by side. It begins with two who played last. */
export function HeadToHead({ entries }: { entries: readonly Entry[] }): VNode | null {
  const games = useMemo(() => entries.filter(isGame), [entries]);
  const rivals = useMemo(() => rivalsIn(games), [games]);
  const [chosen, setChosen] = useState<string[]>([]);
  const first = rivals.find(({ name }) => name === chosen[0]) ?? rivals[0];
  const others = rivals.filter((rival) => rival !== first);
  const second = others.find(({ name }) => name === chosen[1]) ?? others[0];
  if (!first || !second) return null;

  const names = [first.name, second.name];
  const rivalry = rivalryOf(games, first.name, second.name);
  const [won, lost] = rivalry.wins;
  // Choosing the name on the other side swaps the two.
  const choose = (side: number, name: string): void =>
    setChosen(names.includes(name) ? names.toReversed() : names.with(side, name));

  return (
    <section class="head-to-head" aria-labelledby="head-to-head">
      <h2 id="head-to-head">{say.title()}</h2>
      <div class="card">
        <Portrait character={first.character} seat={0} mood={byLead(won - lost)} />
        <strong aria-hidden="true">{say.tally({ first: won, second: lost })}</strong>
        <Portrait character={second.character} seat={1} mood={byLead(lost - won)} />
        <div>
          {[say.first(), say.second()].map((label, side) => (
            <select
              key={side}
              aria-label={label}
              value={names[side]}
              onChange={({ currentTarget }) => choose(side, currentTarget.value)}
            >
              {rivals.map(({ name }) => (
                <option key={name} value={name} translate={false}>
                  {shownName(name)}
                </option>
              ))}
            </select>
          ))}
        </div>
        <p aria-live="polite">
          {verdictOf(rivalry, inSentence(first.name), inSentence(second.name))}{" "}
          {rivalry.neither > 0 && say.neither({ games: rivalry.neither })}
        </p>
      </div>
    </section>
  );
}

function verdictOf({ wins: [wins, losses], neither }: Rivalry, name: string, other: string): string {
  if (wins > losses) return say.leads({ name, other, wins, losses });
  if (wins < losses) return say.leads({ name: other, other: name, wins: losses, losses: wins });
  return wins + neither > 0 ? say.level({ name, other, wins }) : say.neverMet({ name, other });
}
