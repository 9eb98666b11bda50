import { Component, type VNode } from "preact";
import type { Plan } from "../../../core/game.ts";
import { defaultName } from "../../../core/names.ts";
import { congratulations, stakes } from "../../../games/unique-six/commentary.ts";
import { seating } from "../../../games/unique-six/definition.ts";
import { Player } from "../../../games/unique-six/player.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import * as say from "../../../messages/compiled/unique-six-table.ts";
import type { TableLink } from "../../links/table-link.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { ownPlayer } from "../../platform/preferences.ts";
import { LocalGame } from "../../stage/local-game.tsx";
import { SeatedPlayer } from "../../stage/seated-player.tsx";
import { SideNotes } from "../../stage/side-notes.tsx";
import { type Play, Stage } from "../../stage/stage.tsx";
import { Name } from "../../ui/name.tsx";
import { Controls } from "./controls.tsx";
import { DieTray } from "./die-tray.tsx";
import { FaceFields } from "./face-fields.tsx";
import { MOODS } from "./moods.ts";
import { SoloOdds } from "./solo-odds.tsx";

/** Unique Six for one player. With a link, it shows that table instead of its own. */
export class SixNumbersPanel extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return this.#follow(this.props.link);
    return (
      <LocalGame definition={this.#game} slot="unique-six" plan={this.#plan()}>
        {(link) => this.#follow(link)}
      </LocalGame>
    );
  }

  /** Each game has its own Player, who alone keeps the faces and the count that the fields show. */
  #game = seating((chance) => new Player(chance));

  #plan(): Plan {
    const { name, character } = ownPlayer();
    const player = { name, character: characterOf(character).id };
    return { game: "unique-six", setup: { mode: "shared", players: [player], starts: 0 } };
  }

  #follow(link: TableLink): VNode {
    return <Stage<UniqueSixView> link={link}>{(play) => this.#show(play)}</Stage>;
  }

  #show(play: Play<UniqueSixView>): VNode {
    const { view } = play;
    const name = view.players[0]?.name ?? "";
    const isWon = view.winner !== null;
    const tally = isWon ? congratulations(view.totalRolls) : say.rollsSoFar({ rolls: view.totalRolls });
    return (
      <div class="table solo">
        <SeatedPlayer play={play} moods={MOODS} seat={0}>
          <p class="instructions">
            {name !== defaultName(0) && (
              <strong>
                <Name of={name} />
              </strong>
            )}
            {say.instructions()}
          </p>
        </SeatedPlayer>
        <DieTray play={play} />
        {play.fittings.overlay?.(play)}
        <FaceFields scene={play} seat={0} />
        <textarea
          class={isWon ? "tally card won" : "tally card"}
          aria-label={say.rollsTaken()}
          readOnly
          value={tally}
        />
        <SideNotes step={play} odds={<SoloOdds view={view} />} />
        <Controls play={play} rollLabel={say.rollDie()}>
          {isWon ? <p class="verdict">{say.done({ rolls: view.totalRolls })}</p> : <p>{stakes(view)}</p>}
        </Controls>
      </div>
    );
  }
}
