import type { VNode } from "preact";
import { nameAt } from "../../../../core/game.ts";
import { rollsTogether } from "../../../../games/unique-six/commentary.ts";
import * as say from "../../../../messages/compiled/race.ts";
import { Controls } from "../controls.tsx";
import type { RaceProps } from "./variant.ts";

export function RaceControls({ play, variant }: RaceProps): VNode {
  const { view, definition } = play;
  const stakes = definition.stakes(view);
  switch (view.phase) {
    case "throwing": {
      const label = say.rollFor({ name: nameAt(view, view.turn) });
      return (
        <Controls play={play} rollLabel={label} buttons={variant.buttons?.(play, label)}>
          <p>{stakes}</p>
        </Controls>
      );
    }
    case "over":
      return (
        <Controls play={play} rollLabel={say.roll()}>
          <p class="verdict">{stakes}</p>
          <p>{rollsTogether(view)}</p>
        </Controls>
      );
  }
}
