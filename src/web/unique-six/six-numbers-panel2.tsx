import { Component, type VNode } from "preact";
import { count } from "../../rules/text.ts";
import type { UniqueSixView } from "../../rules/unique-six.ts";
import { SEATS } from "../../rules/words.ts";
import { nameAt, rollsTogether, stakes } from "../../table/commentary.ts";
import { SideNotes } from "../odds/side-notes.tsx";
import { LocalGame } from "../play/local-game.tsx";
import { SeatedPlayer } from "../play/seated-player.tsx";
import { type Play, Stage } from "../play/stage.tsx";
import type { TableLink } from "../play/table-link.ts";
import { Controls } from "./controls.tsx";
import { DieTray } from "./die-tray.tsx";
import { FaceFields } from "./face-fields.tsx";
import { RaceFirstWindow } from "./race-first-window.tsx";

/** The race: two named players roll in turn. With a link, it shows that table instead of its own. */
export class SixNumbersPanel2 extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return this.#follow(this.props.link);
    return (
      <LocalGame slot="unique-six/race" firstWindow={(start) => <RaceFirstWindow start={start} />}>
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
        {SEATS.map((seat) => (
          <div key={seat} class="lane" data-seat={seat}>
            <SeatedPlayer play={play} seat={seat}>
              <p class="rolls">{count(view.players[seat]?.rolls ?? 0, "roll")}</p>
            </SeatedPlayer>
            <FaceFields scene={play} seat={seat} />
          </div>
        ))}
        <DieTray play={play} />
        <SideNotes view={view} />
        <Controls play={play} rollLabel={isOver ? "Roll" : `Roll for ${nameAt(view, view.turn)}`}>
          <p class={isOver ? "verdict" : undefined}>{stakes(view)}</p>
          {isOver && <p>{rollsTogether(view)}</p>}
        </Controls>
      </div>
    );
  }
}
