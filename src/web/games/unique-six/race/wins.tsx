import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Seat, sum } from "../../../../core/types.ts";
import type { UniqueSixView } from "../../../../games/unique-six/types.ts";
import * as say from "../../../../i18n/compiled/race-score.ts";
import { grouped } from "../../../../i18n/formats.ts";
import { prefer, preferences, withDefaults } from "../../../platform/preferences.ts";
import type { Play } from "../../../table/stage.tsx";
import { NO_SCORE, type Score, winsBeside, withWin } from "./score.ts";

const CUP =
  "M7 3h10v2h4v2a5 5 0 0 1-4.6 5A5 5 0 0 1 13 14.9V18h4v3H7v-3h4v-3.1A5 5 0 0 1 7.6 12 5 5 0 0 1 3 7V5h4z";

/** A seat's part of the running score, once anybody has won. A replay has none. */
export function Wins({ play, seat }: { play: Play<UniqueSixView>; seat: Seat }): VNode | null {
  const { header, view, online, link } = play;
  const isKeptHere = !online && link.seats.length > 0;
  const hasWon = view.winner === seat;

  useLayoutEffect(() => {
    if (isKeptHere && hasWon) prefer<{ score: Score }>({ score: withWin(keptScore(), header, seat) });
  }, [header.id, hasWon]);

  if (!online && !isKeptHere) return null;
  const { match = header.id, wins: before = [] } = online
    ? (online.score ?? {})
    : { wins: winsBeside(keptScore(), header) };
  // The server may have counted this race, and begun the next, while the screen still shows it.
  const isUncounted = match === header.id && view.winner !== null;
  if (sum(before) === 0 && !isUncounted) return null;

  const wins = (before[seat] ?? 0) + Number(isUncounted && hasWon);
  return (
    <p class={wins > 0 ? "wins" : "wins none"} role="img" aria-label={say.wins({ wins })}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={CUP} />
      </svg>
      {grouped(wins)}
    </p>
  );
}

function keptScore(): Score {
  return withDefaults(Reflect.get(preferences.value, "score") ?? {}, NO_SCORE);
}
