import type { VNode } from "preact";
import type { Plan } from "../../../../core/game.ts";
import { RACE_SEATS } from "../../../../games/unique-six/words.ts";
import { lazy } from "../../../platform/lazy.tsx";
import { preferences } from "../../../platform/preferences.ts";
import { useWatched } from "../../../platform/watched.ts";
import { DidNotLoad } from "../../../shell/message.tsx";
import { useEntrants } from "../../../stage/entrants.ts";
import { RaceForm } from "./race-form.tsx";

const PartyWindow = lazy(
  async () => (await import("./party-window.tsx")).PartyWindow,
  <DidNotLoad />,
).fetchAhead();

interface Props {
  start(plan: Plan): void;
}

/** It opens with as many seats as last time. */
export function RaceFirstWindow({ start }: Props): VNode {
  const racers: unknown = Reflect.get(useWatched(preferences), "racers");
  const seats = RACE_SEATS.find((count) => count === racers) ?? 2;
  return seats > 2 ? <PartyWindow key={seats} seats={seats} start={start} /> : <PairWindow start={start} />;
}

function PairWindow({ start }: Props): VNode {
  return <RaceForm drafts={useEntrants(2)} start={start} />;
}
