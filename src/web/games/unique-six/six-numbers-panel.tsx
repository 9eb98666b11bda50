import { Component, type VNode } from "preact";
import type { Plan } from "../../../core/game.ts";
import { defaultName } from "../../../core/names.ts";
import type { SoloOdds as Odds } from "../../../core/study.ts";
import { congratulations, luck, stakes } from "../../../games/unique-six/commentary.ts";
import { seating } from "../../../games/unique-six/definition.ts";
import { odds } from "../../../games/unique-six/odds.ts";
import { Player } from "../../../games/unique-six/player.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import * as sayOddsBar from "../../../i18n/compiled/odds-bar.ts";
import * as say from "../../../i18n/compiled/unique-six-table.ts";
import { decimal } from "../../../i18n/formats.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { ownPlayer } from "../../platform/preferences.ts";
import { LocalGame } from "../../table/local-game.tsx";
import { SideNotes } from "../../table/odds-bar.tsx";
import { SeatedPlayer } from "../../table/seated-player.tsx";
import { type Play, Stage } from "../../table/stage.tsx";
import type { TableLink } from "../../table/table-link.ts";
import { Name } from "../../ui/name.tsx";
import { Controls } from "./controls.tsx";
import { DieTray } from "./die-tray.tsx";
import { FaceFields } from "./face-fields.tsx";
import { MOODS } from "./moods.ts";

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
        {play.extras.overlay?.(play)}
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

/** The rolls to expect, and at the end how lucky the game was. */
export function SoloOdds({ view }: { view: UniqueSixView }): VNode | null {
  if (view.quitter !== null) return null;
  if (view.winner !== null) return <p>{luck(view.totalRolls)}</p>;
  return <p>{sayOddsBar.rollsToGo({ rolls: decimal((odds(view) as Odds).expectedRollsLeft, 1) })}</p>;
}
