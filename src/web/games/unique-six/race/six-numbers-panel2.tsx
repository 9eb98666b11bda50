import { Component, type VNode } from "preact";
import { uniqueSix } from "../../../../games/unique-six/on-demand.ts";
import type { UniqueSixView } from "../../../../games/unique-six/words.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { LocalGame } from "../../../stage/local-game.tsx";
import { Stage } from "../../../stage/stage.tsx";
import { RaceFirstWindow } from "./first-window.tsx";
import { RaceTable } from "./race-table.tsx";
import { CLASSIC } from "./variant.ts";

/** The race: named players roll in turn. With a link, it shows that table instead of its own. */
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
    return <Stage<UniqueSixView> link={link}>{(play) => <RaceTable play={play} variant={CLASSIC} />}</Stage>;
  }
}
