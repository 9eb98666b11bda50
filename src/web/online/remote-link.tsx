import type { VNode } from "preact";
import { Refusal } from "../../rules/refusal.ts";
import { type Move, other, perSeat, type Seat } from "../../rules/words.ts";
import { nameAt, stakes } from "../../table/commentary.ts";
import type { Intention, Status } from "../../table/online/protocol.ts";
import { isInMidGame } from "../../table/quitting.ts";
import { askToQuit } from "../play/quitting.ts";
import type { Play } from "../play/stage.tsx";
import type { Company, Step, TableLink } from "../play/table-link.ts";
import { linkTo } from "../route.ts";
import { slotOf } from "../storage/database.ts";
import type { Action } from "../ui/menu.tsx";
import { notify } from "../ui/notices.tsx";
import { Watched } from "../watched.ts";
import { showInvite } from "./invite.tsx";
import type { Visit } from "./visit.ts";

/** A screen's link to a table that a server referees. */
export class RemoteLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly company: Watched<Company>;
  readonly #visit: Visit;

  /** The visit has a match and a status by now. */
  constructor(visit: Visit) {
    this.#visit = visit;
    this.latest = visit.latest as Watched<Step>;
    this.company = new Watched(this.#company());
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    const update = (): void => this.company.set(this.#company());
    const stops = [this.#visit.status.watch(update), this.#visit.line.state.watch(update)];
    update();
    return () => {
      for (const stop of stops) stop();
    };
  }

  get status(): Status {
    return this.#visit.status.value as Status;
  }

  get seats(): Seat[] {
    return this.status.seat === null ? [] : [this.status.seat];
  }

  get actions(): Action[] {
    const invite = { label: "Invite link", run: () => showInvite(this.#visit) };
    const { seat, leaving } = this.status;
    if (seat === null) return [invite];
    const step = this.latest.value;
    const canLeave = step.view.game === "dice-roller" && isInMidGame(step.view);
    return [
      invite,
      ...this.claims,
      canLeave && {
        label: leaving[seat] ? "Stay after this game" : "Leave after this game",
        run: () => this.leave(!leaving[seat]),
      },
      step.view.phase === "over"
        ? { label: "New settings", run: () => this.newSettings() }
        : { label: "Quit", run: () => this.#quit() },
    ].filter((action) => action !== false);
  }

  /** What can be done about a player who stays away, or does not move. */
  get claims(): Action[] {
    const { seat, overdue, openSeat } = this.status;
    if (seat === null || !overdue[other(seat)] || this.latest.value.view.phase === "over") return [];
    const match = this.#match;
    return [
      { label: "Finish the game", run: () => this.tell({ type: "finish", match }) },
      openSeat === null && { label: "Open the seat", run: () => this.tell({ type: "reopen", match }) },
    ].filter((action) => action !== false);
  }

  async play(move: Move, n: number): Promise<void> {
    const { line } = this.#visit;
    if (move.type !== "bet") return line.request({ type: move.type, match: this.#match, n });
    await line.request({ type: "bet", match: this.#match, amount: move.amount });
    const { view } = this.latest.value;
    if (view.phase === "betting" && this.status.offer?.seat === move.seat) {
      throw new Refusal("too-soon", `A higher bet needs a yes from ${nameAt(view, other(move.seat))}.`);
    }
  }

  async again(): Promise<void> {
    const match = this.#match;
    const step = this.latest.value;
    // Even before its first roll, a race that is left is lost.
    if (step.view.phase !== "over" && !(await askToQuit(step, "Start a new game?", "End this game"))) return;
    if (match !== this.#match) return;
    await this.#quitNow();
    await this.#visit.line.request({ type: "again", match });
  }

  newSettings(): void {
    location.hash = linkTo(slotOf(this.latest.value.header));
  }

  controls(play: Play): VNode | undefined {
    if (this.status.seat !== null) return undefined;
    return (
      <div class="controls">
        <p class="stakes">{stakes(play.view)}</p>
        <p class="big watching">You are watching</p>
      </div>
    );
  }

  bet(amount: number): void {
    this.tell({ type: "bet", match: this.#match, amount });
  }

  leave(isLeaving: boolean): void {
    this.tell({ type: "leave", match: this.#match, isLeaving });
  }

  /** For what is asked away from the big button: a refusal becomes a notice. */
  tell(intention: Intention): void {
    this.#noticing(this.#visit.line.request(intention));
  }

  get #match(): string {
    return this.latest.value.header.id;
  }

  async #quit(): Promise<void> {
    const step = this.latest.value;
    // Between games it is a wish to leave, so a throw that slips in first costs no bet.
    if (step.view.phase === "betting") this.leave(true);
    else if (await askToQuit(step, "Quit in mid-game?", "Quit")) this.#noticing(this.#quitNow());
  }

  /** The other player may throw at any moment, which is no reason to stay. */
  async #quitNow(): Promise<void> {
    const match = this.#match;
    while (this.#match === match && this.latest.value.view.phase !== "over") {
      const { n } = this.latest.value;
      await this.#visit.line.request({ type: "quit", match, n }).catch((refusal) => {
        if (this.latest.value.n === n) throw refusal;
      });
    }
  }

  #noticing(request: Promise<void>): void {
    request.then(
      () => notify("refusal", null),
      ({ message }: Error) => notify("refusal", { text: message }),
    );
  }

  #company(): Company {
    const { seat: own, present, openSeat, again, nextBet } = this.status;
    const isConnected = this.#visit.line.state.value.is === "connected";
    const noteAt = (seat: Seat): string => {
      if (seat === own) return isConnected ? "you" : "offline";
      if (seat === openSeat) return "open";
      if (!isConnected) return "";
      return present[seat] ? "here" : "away";
    };
    return {
      isConnected,
      hasAskedAgain: again !== null && again === own,
      notes: perSeat(noteAt),
      nextBet: nextBet?.amount,
      askForBet: (amount) => this.bet(amount),
    };
  }
}
