import { Component, type VNode } from "preact";
import { checkHouseRules } from "../../../../core/checks.ts";
import { uniqueSix } from "../../../../games/unique-six/on-demand.ts";
import { RACE_RULES, type UniqueSixView } from "../../../../games/unique-six/words.ts";
import * as say from "../../../../messages/compiled/race.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { lazy } from "../../../platform/lazy.tsx";
import { DidNotLoad } from "../../../shell/message.tsx";
import type { Carried } from "../../../stage/link-terms.ts";
import { LocalGame } from "../../../stage/local-game.tsx";
import { Stage } from "../../../stage/stage.tsx";
import { RaceFirstWindow } from "./first-window.tsx";
import { RaceTable } from "./race-table.tsx";
import { CLASSIC } from "./variant.ts";

const PressOnTable = lazy(async () => (await import("./press-on/table.tsx")).PressOnTable, <DidNotLoad />);

const CARRIED: Carried = { "house-rules": (written) => checkHouseRules(written.split(","), RACE_RULES) };

/** The race: named players roll in turn. With a link, it shows that table instead of its own. */
export class SixNumbersPanel2 extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return this.#follow(this.props.link);
    return (
      <LocalGame
        definition={uniqueSix}
        slot="unique-six/race"
        carried={CARRIED}
        firstWindow={(start) => <RaceFirstWindow start={start} />}
      >
        {(link) => this.#follow(link)}
      </LocalGame>
    );
  }

  #follow(link: TableLink): VNode {
    return (
      <Stage<UniqueSixView> link={link} houseRules={(view) => (view.houseRules ? [say.rulePressOn()] : [])}>
        {(play) =>
          play.view.houseRules ? <PressOnTable play={play} /> : <RaceTable play={play} variant={CLASSIC} />
        }
      </Stage>
    );
  }
}
