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
import { BigButton } from "../ui/big-button.tsx";
import type { Action } from "../ui/menu.tsx";
import { notify } from "../ui/notices.tsx";
import { Watched } from "../watched.ts";
import { showInvite } from "./invite.tsx";
import { askHowToGoOn, askHowToLeave } from "./questions.tsx";
import type { Visit } from "./visit.ts";

/** A screen's link to a table that a server referees. */
export class RemoteLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly company: Watched<Company>;
  readonly #visit: Visit;
  #offerDroppedAt: Step | undefined;

  /** The visit has a match and a status by now. */
  constructor(visit: Visit) {
    this.#visit = visit;
    this.latest = visit.latest as Watched<Step>;
    this.company = new Watched(this.#company());
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    let wasAsking = false;
    const update = (): void => {
      const { offer, nextBet, seat } = this.status;
      if (wasAsking && !offer && !nextBet) this.#offerDroppedAt = this.latest.value;
      wasAsking = offer?.seat === seat;
      this.company.set(this.#company());
    };
    const { status, line } = this.#visit;
    // What was refused before the connection changed is old news.
    const stops = [
      status.watch(update),
      this.latest.watch(({ view }) => view.phase === "over" && update()),
      line.state.watch(update),
      line.state.watch(({ is }) => is === "connected" && notify("refusal", null)),
    ];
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

  get claims(): Action[] {
    const { seat, overdue } = this.status;
    const isWaiting = seat !== null && overdue[other(seat)] && this.latest.value.view.phase !== "over";
    return isWaiting ? [{ label: "Stop waiting", run: () => this.#goOnWithout(other(seat)) }] : [];
  }

  /** Whether this player's request for a higher bet has come to nothing, since the last move. */
  get isOfferDropped(): boolean {
    return this.#offerDroppedAt === this.latest.value;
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
    if (step.view.phase !== "over" && !(await askToQuit(step, "Start a new game?"))) return;
    if (match !== this.#match) return;
    await this.#quitNow();
    await this.#visit.line.request({ type: "again", match });
  }

  newSettings(): void {
    location.hash = linkTo(slotOf(this.latest.value.header));
  }

  controls({ view }: Play): VNode | undefined {
    const { seat, openSeat } = this.status;
    if (seat !== null) return undefined;
    const join = (name = ""): void => this.#tell({ type: "join", guest: { name } });
    return (
      <div class="controls">
        <p class="stakes">{stakes(view)}</p>
        {openSeat === null ? (
          <p class="big waiting">You are watching</p>
        ) : (
          <BigButton
            label={`Join as ${nameAt(view, openSeat)}`}
            ready
            onPress={() => join(view.players[openSeat]?.name)}
          />
        )}
      </div>
    );
  }

  bet(amount: number): void {
    this.#tell({ type: "bet", match: this.#match, amount });
  }

  leave(isLeaving: boolean): void {
    this.#tell({ type: "leave", match: this.#match, isLeaving });
  }

  /** For what is asked away from the big button: a refusal becomes a notice. */
  #tell(intention: Intention): void {
    this.#noticing(this.#visit.line.request(intention));
  }

  get #match(): string {
    return this.latest.value.header.id;
  }

  async #goOnWithout(rival: Seat): Promise<void> {
    const match = this.#match;
    const type = await askHowToGoOn(nameAt(this.latest.value.view, rival), this.status.openSeat === rival);
    if (type) this.#tell({ type, match });
    if (type === "reopen") showInvite(this.#visit);
  }

  async #quit(): Promise<void> {
    const { view } = this.latest.value;
    // Between games it is a wish to leave, so a throw that slips in first costs no bet.
    const answer = view.phase === "betting" ? "leave" : await askHowToLeave(view);
    if (answer === "leave") this.leave(true);
    if (answer === "quit") this.#noticing(this.#quitNow());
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
      ({ message }: Error) => notify("refusal", { text: `That was not done. ${message}` }),
    );
  }

  #company(): Company {
    const { seat: own, present, openSeat, again, nextBet, leaving } = this.status;
    const isOver = this.latest.value.view.phase === "over";
    const isConnected = this.#visit.line.state.value.is === "connected";
    const noteAt = (seat: Seat): string => {
      if (!isConnected) return seat === own ? "offline" : "";
      if (seat === openSeat) return "open";
      if (!present[seat]) return "away";
      if (leaving[seat] && !isOver) return "leaving";
      return seat === own ? "you" : "here";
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
