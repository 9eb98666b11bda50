import { Component, type VNode } from "preact";
import { nameAt } from "../../../core/game.ts";
import { rollsTogether, stakes } from "../../../games/unique-six/commentary.ts";
import { uniqueSix } from "../../../games/unique-six/on-demand.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import type { TableLink } from "../../links/table-link.ts";
import { LocalGame } from "../../stage/local-game.tsx";
import { SeatedPlayer } from "../../stage/seated-player.tsx";
import { SideNotes } from "../../stage/side-notes.tsx";
import { type Play, Stage } from "../../stage/stage.tsx";
import { Controls } from "./controls.tsx";
import { DieTray } from "./die-tray.tsx";
import { FaceFields } from "./face-fields.tsx";
import { moodOf, speakerOf } from "./moods.ts";
import { RaceFirstWindow } from "./race-first-window.tsx";

/** The race: two named players roll in turn. With a link, it shows that table instead of its own. */
export class SixNumbersPanel2 extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return this.#follow(this.props.link);
    return (
      <LocalGame
        definition={uniqueSix}
        slot="unique-six/race"
        firstWindow={(start) => <RaceFirstWindow start={start} />}
      >
        {(link) => this.#follow(link)}
      </LocalGame>
    );
  }

  #follow(link: TableLink): VNode {
    return <Stage<UniqueSixView> link={link}>{(play) => this.#show(play)}</Stage>;
  }

  #show(play: Play<UniqueSixView>): VNode {
    const { view } = play;
    const isOver = view.phase === "over";
    return (
      <div class="table race">
        {view.players.map(({ rolls }, seat) => (
          <div key={seat} class="lane" data-seat={seat}>
            <SeatedPlayer play={play} moods={{ moodOf, speakerOf }} seat={seat}>
              <p class="rolls">{say.rolls({ rolls })}</p>
            </SeatedPlayer>
            <FaceFields scene={play} seat={seat} />
          </div>
        ))}
        <DieTray play={play} />
        <SideNotes step={play} />
        <Controls
          play={play}
          rollLabel={isOver ? say.roll() : say.rollFor({ name: nameAt(view, view.turn) })}
        >
          <p class={isOver ? "verdict" : undefined}>{stakes(view)}</p>
          {isOver && <p>{rollsTogether(view)}</p>}
        </Controls>
      </div>
    );
  }
}
