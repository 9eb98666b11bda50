import { type Chance, secureChance } from "../../../core/chance.ts";
import { checkHouseRules } from "../../../core/checks.ts";
import { Refusal } from "../../../core/refusal.ts";
import { FACES, type Face } from "../../../core/words.ts";
import * as why from "../../../messages/compiled/press-on-refusals.ts";
import type { Player } from "../player.ts";
import { type Roll, UniqueSix } from "../rules.ts";
import { RACE_RULES, type UniqueSixMove, type UniqueSixSetup, type UniqueSixView } from "../words.ts";

/** Unique Six under whichever rules a setup asks for. */
export function createGame(setup: UniqueSixSetup = {}, chance: Chance = secureChance()): UniqueSix {
  const isClassic = checkHouseRules(setup.houseRules, RACE_RULES).length === 0;
  return isClassic ? new UniqueSix(setup, chance) : new PressOn(setup, chance);
}

/** The race in which a turn goes on until its player stops, or a repeat loses all that it has won. */
class PressOn extends UniqueSix {
  protected override readonly kinds = ["throw", "stop", "quit"] as const;
  #atRisk: Face[] = [];
  #lost: Face[] = [];

  constructor(setup: UniqueSixSetup, chance: Chance) {
    super(setup, chance);
    if (super.view().players.length === 1) throw new Refusal("bad-setup", why.needsRace());
  }

  override view(): UniqueSixView {
    const view = super.view();
    const atRisk = view.winner === null ? [...this.#atRisk] : [];
    if (view.phase !== "over" && atRisk.length > 0) view.allowed = [...this.kinds];
    if (view.last && !view.last.isNew && this.#lost.length > 0) view.last.lost = [...this.#lost];
    return { ...view, houseRules: [...RACE_RULES], atRisk };
  }

  protected override check(move: UniqueSixMove): void {
    super.check(move);
    if (move.type === "stop" && this.#atRisk.length === 0) throw new Refusal("bad-move", why.nothingToKeep());
  }

  protected override afterRoll(player: Player, { face, isNew }: Roll): void {
    if (isNew) {
      this.#atRisk = FACES.filter((each) => each === face || this.#atRisk.includes(each));
      return;
    }
    this.#lost = this.#atRisk;
    player.lose(this.#lost);
    this.endTurn();
  }

  protected override endTurn(): void {
    this.#atRisk = [];
    super.endTurn();
  }
}
