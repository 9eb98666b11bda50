import type { Entrant } from "../../../core/game.ts";
import { standingOf } from "../../../core/game.ts";
import { inSentence } from "../../../core/names.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Move, Seat } from "../../../core/types.ts";
import * as why from "../../../i18n/compiled/online-refusals.ts";
import * as say from "../../../i18n/compiled/online-table.ts";
import { listed } from "../../../i18n/formats.ts";
import type { Intention, Status } from "../../../online/protocol.ts";
import { standingBet } from "../../../online/table/bets.ts";
import { Watched } from "../../platform/watched.ts";
import type { Action } from "../../shell/notices.tsx";
import { ask, dismissDialog } from "../../ui/dialog.tsx";
import { askToQuit } from "../replacing.ts";
import type { OnlineState, Step, TableLink } from "../table-link.ts";
import { BetNews } from "./bet-news.ts";
import { hasAskedAgain, seatNotes } from "./presence.ts";
import type { RemoteTable } from "./remote-table.ts";

/** A screen's link to a table that a server referees. */
export class RemoteLink implements TableLink {
  readonly remote: RemoteTable;
  readonly latest: Watched<Step>;
  /** Set afresh whenever anything here changes but the moves. */
  readonly online: Watched<OnlineState>;
  readonly betNews: BetNews;
  readonly newSettings: () => void;
  readonly #menuOf: (link: RemoteLink) => Action[];
  #refusal: Refusal | null = null;

  /** `remote` must have a match and a status by now. */
  constructor(remote: RemoteTable, newSettings: () => void, menuOf: (link: RemoteLink) => Action[]) {
    this.#menuOf = menuOf;
    this.remote = remote;
    this.newSettings = newSettings;
    this.latest = remote.latest as Watched<Step>;
    this.betNews = new BetNews(this.status, this.latest.value);
    this.online = new Watched(this.#online());
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    const stops = [
      this.remote.status.watch(() => {
        this.betNews.hearStatus(this.status, this.latest.value);
        this.#update();
      }),
      this.latest.watch((step) => {
        this.betNews.hearMove(step, this.status.seat);
        this.#update();
      }),
      this.remote.socket.state.watch(() => this.#update()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  get status(): Status {
    return this.remote.status.value as Status;
  }

  get match(): string {
    return this.latest.value.header.id;
  }

  get seats(): Seat[] {
    return this.status.seat === null ? [] : [this.status.seat];
  }

  /** Whether this visitor has a part in a game that goes on. */
  get isPlaying(): boolean {
    const step = this.latest.value;
    return step.view.phase !== "over" && this.seats.some((seat) => !standingOf(step).out?.includes(seat));
  }

  get actions(): Action[] {
    return this.#menuOf(this);
  }

  /** Why the last request from a menu or notice was refused, until the table changes. */
  get refusal(): Refusal | null {
    return this.#refusal;
  }

  async play({ seat, ...move }: Move, n: number): Promise<void> {
    const { socket } = this.remote;
    if (move.type !== "bet") return socket.request({ type: "move", match: this.match, n, move });
    await socket.request({ type: "bet", match: this.match, amount: move.amount as number });
    if (this.latest.value.view.allowed.includes("bet") && this.status.offer?.seat === seat)
      throw new Refusal("too-soon", why.raiseNeedsYes());
  }

  async again(): Promise<void> {
    const { match } = this;
    const step = this.latest.value;
    // Even before its first roll, a race that is left is lost.
    if (step.view.phase !== "over" && !(await askToQuit(step, say.newGameQuestion()))) return;
    await this.#quit(match);
    const { seat, leader, away = [] } = this.status;
    const without = seat === leader ? away : [];
    if (without.length > 0 && !(await this.#askToStartWithout(without))) return;
    if (match === this.match) await this.remote.socket.request({ type: "again", match, without });
  }

  recast(_seat: Seat, { character }: Entrant): void {
    if (character) this.tell({ type: "recast", match: this.match, character });
  }

  bet(amount: number): Promise<void> {
    return this.tell({ type: "bet", match: this.match, amount });
  }

  /** Takes back or turns down a request to raise. */
  dropOffer(): void {
    const { bet } = standingOf(this.latest.value);
    if (bet) this.bet(standingBet(this.status, bet));
  }

  leave(isLeaving: boolean, match = this.match): void {
    this.tell({ type: "leave", match, isLeaving });
  }

  quit(match: string): void {
    this.#noting(this.#quit(match));
  }

  tell(intention: Intention): Promise<void> {
    return this.#noting(this.remote.socket.request(intention));
  }

  /** The question closes as soon as anybody comes or leaves, as it then names the wrong people. */
  #askToStartWithout(away: string[]): Promise<boolean> {
    const stop = this.remote.status.watch(() => String(this.status.away) !== String(away) && dismissDialog());
    const question = say.startWithoutQuestion({ names: listed(away.map(inSentence), "and") });
    return ask(question, say.awayKeepWins(), say.startWithout(), say.keepWaiting()).finally(stop);
  }

  /** Tries again if another player's move came first. */
  async #quit(match: string): Promise<void> {
    while (this.match === match && this.isPlaying) {
      const { n } = this.latest.value;
      await this.remote.socket
        .request({ type: "move", match, n, move: { type: "quit" } })
        .catch((refusal) => {
          if (this.latest.value.n === n) throw refusal;
        });
    }
  }

  #noting(request: Promise<void>): Promise<void> {
    return request.then(
      () => this.#update(),
      (refusal: Refusal) => this.#update(refusal),
    );
  }

  #update(refusal: Refusal | null = null): void {
    this.#refusal = refusal;
    this.online.set(this.#online());
  }

  #isAgainBarred(seat: Seat): boolean {
    const { view } = this.latest.value;
    // Where more than two play, one who wants another game cannot end this one for the rest.
    if (view.phase !== "over") return view.players.length > 2;
    // The leader's press may have found too few, and another is needed once a latecomer has come.
    return hasAskedAgain(this.status, seat) && seat !== this.status.leader;
  }

  #online(): OnlineState {
    const { seat, nextBet, offer } = this.status;
    const isConnected = this.remote.socket.state.value.is === "connected";
    return {
      isConnected,
      isAgainBarred: seat !== null && this.#isAgainBarred(seat),
      score: this.status.score,
      notes: seatNotes(this.status, this.latest.value.view, isConnected),
      nextBet: nextBet?.amount,
      askedBet: offer?.seat === seat ? offer.amount : undefined,
      askForBet: (amount) => this.bet(amount),
    };
  }
}
