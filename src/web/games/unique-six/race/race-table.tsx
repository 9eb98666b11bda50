import "./race.css";
import type { VNode } from "preact";
import * as say from "../../../../messages/compiled/race.ts";
import { afterPaint } from "../../../platform/lazy.tsx";
import { lazyTable } from "../../../stage/later-table.tsx";
import { SeatedPlayer } from "../../../stage/seated-player.tsx";
import { SideNotes } from "../../../stage/side-notes.tsx";
import { DieTray } from "../die-tray.tsx";
import { RaceControls } from "./race-controls.tsx";
import type { RaceProps } from "./variant.ts";

const CrowdTable = lazyTable(async () => (await import("./crowd-table.tsx")).CrowdTable);
const Wins = afterPaint(async () => (await import("./wins.tsx")).Wins);

/** Online, New Game can change how many play. */
export function RaceTable(props: RaceProps): VNode {
  return props.play.view.players.length > 2 ? <CrowdTable {...props} /> : <TableForTwo {...props} />;
}

function TableForTwo({ play, variant }: RaceProps): VNode {
  const { view } = play;
  return (
    <div class="table race">
      {view.players.map(({ rolls }, seat) => (
        <div key={seat} class="lane" data-seat={seat}>
          <SeatedPlayer play={play} moods={variant.moods} seat={seat}>
            <Wins play={play} seat={seat} />
            <p class="rolls">{say.rolls({ rolls })}</p>
          </SeatedPlayer>
          <variant.Fields scene={play} seat={seat} />
        </div>
      ))}
      <DieTray play={play} news={variant.news?.(view)}>
        {variant.aside?.(play)}
      </DieTray>
      <SideNotes step={play} />
      <RaceControls play={play} variant={variant} />
    </div>
  );
}
