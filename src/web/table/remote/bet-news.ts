import type { Seat } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/haggling.ts";
import type { Wishes } from "../../../online/protocol.ts";
import { standingBet } from "../../../online/table/bets.ts";
import type { Step } from "../table-link.ts";

/**
 * The message that tells what came of a request to change the bet. It compares how the bet stood with how it stands, so a player who was
 * offline meanwhile reads the same as one who was not.
 */
export class BetNews {
  /** The message to show, until play goes on. */
  #tell: typeof say.betIsNow | null = null;
  #standing = 0;
  #wasAsked = false;
  #match: string;

  constructor(wishes: Wishes, step: Step) {
    this.#match = step.header.id;
    this.hearStatus(wishes, step);
    this.#tell = null;
  }

  get text(): string | null {
    return this.#tell?.({ amount: this.#standing }) ?? null;
  }

  hearStatus(wishes: Wishes, { definition, view }: Step): void {
    const { bet, isInMidGame } = definition.standing(view);
    if (!bet || view.phase === "over") return;
    const standing = standingBet(wishes, bet);
    if (standing !== this.#standing) {
      const isForLater = isInMidGame && standing !== bet.amount;
      this.#tell = isForLater ? say.betFromNextGame : say.betIsNow;
    } else if (this.#wasAsked && !wishes.offer) {
      // In mid-game, a double may have made the stake more than the bet.
      this.#tell = isInMidGame ? say.nextBetStays : say.betStays;
    }
    this.#standing = standing;
    this.#wasAsked = wishes.offer !== null;
  }

  hearMove({ header, definition, view, record }: Step, own: Seat | null): void {
    const { bet, isInMidGame } = definition.standing(view);
    if (!bet) return;
    const isNewMatch = header.id !== this.#match;
    this.#match = header.id;
    if (isNewMatch) this.#wasAsked = false;
    // The table itself tells of a bet that a loss has made too high.
    this.#standing = isNewMatch ? bet.amount : Math.min(this.#standing, bet.limit);
    // If the other player lowers the bet and throws at once, the message stays until it can have been read.
    const isUnread =
      this.#tell !== say.betStays && isInMidGame && record?.type === "throw" && record.seat !== own;
    const isPlayedOn = record !== null && record.type !== "bet" && !isUnread;
    if (isNewMatch || isPlayedOn) this.#tell = null;
  }
}
