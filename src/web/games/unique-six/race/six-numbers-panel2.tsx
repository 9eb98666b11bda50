import { Component, type VNode } from "preact";
import { checkHouseRules } from "../../../../core/checks.ts";
import { RACE_RULES } from "../../../../games/unique-six/words.ts";
import type { TableLink } from "../../../links/table-link.ts";
import { laterTable } from "../../../stage/later-table.tsx";
import type { Carried } from "../../../stage/link-terms.ts";
import { LocalGame } from "../../../stage/local-game.tsx";
import { RaceFirstWindow } from "./first-window.tsx";

const { GameWindow, rules } = laterTable(() => import("./table.tsx"));

const CARRIED: Carried = { "house-rules": (written) => checkHouseRules(written.split(","), RACE_RULES) };

/** The race: named players roll in turn. With a link, it shows that table instead of its own. */
export class SixNumbersPanel2 extends Component<{ link?: TableLink }> {
  override render(): VNode {
    if (this.props.link) return <GameWindow link={this.props.link} />;
    return (
      <LocalGame
        definition={rules}
        slot="unique-six/race"
        carried={CARRIED}
        firstWindow={(start) => <RaceFirstWindow start={start} />}
      >
        {(link) => <GameWindow link={link} />}
      </LocalGame>
    );
  }
}
