import type { Seat } from "../../../core/words.ts";
import { grouped } from "../../../messages/formats.ts";
import { standingBet } from "../../../referee/bets.ts";
import type { Wishes } from "../../../referee/protocol.ts";
import type { Step } from "../table-link.ts";

/**
 * What came of haggling. It compares how the bet stood with how it stands, so a player who was
 * offline meanwhile reads the same as one who was not.
 */
export class BetNews {
  /** It holds until this player throws, or the game is thrown out. */
  text: string | null = null;
  #standing = 0;
  #wasAsked = false;
  #match: string;

  constructor(wishes: Wishes, step: Step) {
    this.#match = step.header.id;
    this.hearStatus(wishes, step);
    this.text = null;
  }

  hearStatus(wishes: Wishes, { definition, view }: Step): void {
    const { bet, isInMidGame } = definition.standing(view);
    if (!bet || view.phase === "over") return;
    const standing = standingBet(wishes, bet);
    const amount = grouped(standing);
    if (standing !== this.#standing) {
      const isForLater = isInMidGame && standing !== bet.amount;
      this.text = isForLater ? `The bet is ${amount} from the next game on.` : `The bet is now ${amount}.`;
    } else if (this.#wasAsked && !wishes.offer) {
      this.text = `The bet stays at ${amount}.`;
    }
    this.#standing = standing;
    this.#wasAsked = wishes.offer !== null;
  }

  hearMove({ header, definition, view, record }: Step, own: Seat | null): void {
    const { bet } = definition.standing(view);
    if (!bet) return;
    const isNewMatch = header.id !== this.#match;
    this.#match = header.id;
    if (isNewMatch) this.#wasAsked = false;
    // The table itself tells of a bet that a loss has made too high.
    this.#standing = isNewMatch ? bet.amount : Math.min(this.#standing, bet.limit);
    const isPlayedOn = record?.type === "throw" && record.seat === own;
    const isThrownOut = record !== null && record.type !== "bet" && view.phase !== "throwing";
    if (isNewMatch || isPlayedOn || isThrownOut) this.text = null;
  }
}
