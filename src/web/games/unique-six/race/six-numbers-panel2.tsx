import { Component, type VNode } from "preact";
import { checkHouseRules } from "../../../../core/checks.ts";
import { uniqueSix } from "../../../../games/unique-six/definition.ts";
import { RACE_RULES, type UniqueSixView } from "../../../../games/unique-six/types.ts";
import * as say from "../../../../i18n/compiled/race.ts";
import type { Carried } from "../../../table/local-game.tsx";
import { LocalGame } from "../../../table/local-game.tsx";
import { SideNotes } from "../../../table/odds-bar.tsx";
import { SeatedPlayer } from "../../../table/seated-player.tsx";
import { type Play, Stage } from "../../../table/stage.tsx";
import type { TableLink } from "../../../table/table-link.ts";
import { DieTray } from "../die-tray.tsx";
import { FaceFields } from "../face-fields.tsx";
import { MOODS } from "../moods.ts";
import { CrowdTable } from "./crowd-table.tsx";
import { RaceFirstWindow } from "./first-window.tsx";
import { Hint, RaceControls } from "./race-controls.tsx";
import { Wins } from "./wins.tsx";

const CARRIED: Carried = { "house-rules": (written) => checkHouseRules(written.split(","), RACE_RULES) };

/** The race, under its name in docs/exercises.md: named players roll in turn. With a link, it shows that table instead of its own. */
export class SixNumbersPanel2 extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return <GameWindow link={this.props.link} />;
    return (
      <LocalGame
        definition={uniqueSix}
        slot="unique-six/race"
        carried={CARRIED}
        firstWindow={(start) => <RaceFirstWindow start={start} />}
      >
        {(link) => <GameWindow link={link} />}
      </LocalGame>
    );
  }
}

/** Online, New Game can change how many play. */
function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage<UniqueSixView> link={link} houseRules={(view) => (view.houseRules ? [say.rulePressOn()] : [])}>
      {(play) => (play.view.players.length > 2 ? <CrowdTable play={play} /> : <TableForTwo play={play} />)}
    </Stage>
  );
}

function TableForTwo({ play }: { play: Play<UniqueSixView> }): VNode {
  const { view } = play;
  return (
    <div class="table race">
      {view.players.map(({ rolls }, seat) => (
        <div key={seat} class="lane" data-seat={seat}>
          <SeatedPlayer play={play} moods={MOODS} seat={seat}>
            <Wins play={play} seat={seat} />
            <p class="rolls">{say.rolls({ rolls })}</p>
          </SeatedPlayer>
          <FaceFields scene={play} seat={seat} />
        </div>
      ))}
      <DieTray play={play}>
        <Hint play={play} />
      </DieTray>
      <SideNotes step={play} />
      <RaceControls play={play} />
    </div>
  );
}
