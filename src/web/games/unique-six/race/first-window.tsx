import type { VNode } from "preact";
import type { Plan } from "../../../../core/game.ts";
import * as say from "../../../messages/compiled/race.ts";
import { FirstWindow } from "../../../stage/first-window.tsx";

export function RaceFirstWindow({ start }: { start(plan: Plan): void }): VNode {
  return (
    <FirstWindow
      seats={2}
      startLabel={say.startRace()}
      start={start}
      plan={(players, mode) => ({ game: "unique-six", setup: { mode, players, starts: 0 } })}
    />
  );
}
