import { queue } from "../../core/queue.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Seat, seatsOf } from "../../core/types.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { Greeting, Intention, Invitation, Presence, Reply } from "../../online/protocol.ts";
import { missedSince, playedBy } from "../../online/table/catch-up.ts";
import type { Change, Lobby } from "../../online/table/lobby.ts";
import { Referee } from "../../online/table/referee.ts";
import type { Settings } from "../settings.ts";
import type { Store, StoredChange } from "../store/store.ts";
import { Attendance } from "./attendance.ts";

const TABS_PER_SEAT = 10;
/** Requests queue up while the database hangs, and must not do so without end. */
const MOST_JOBS = 200;
/** Long enough for the other servers to hear of a failure. */
const STALLED_FOR_MS = 10_000;
const MOST_DUTIES = 10_000;
const THIS_SERVER = "";

/** One connection to a table. */
export interface Visitor {
  /** The fingerprint of its key. */
  readonly holder: string;
  send(reply: Reply): void;
}

interface Surroundings {
  store: Store;
  settings: Settings;
  /** Tells other servers that the room has news. */
  announce(room: Room): void;
}

/** An online table in this server's memory. It stores each change, then applies it, then tells its visitors. */
export class Room {
  readonly id: string;
  readonly #around: Surroundings;
  readonly #referee: Referee;
  readonly #attendance: Attendance;
  readonly #visitors = new Set<Visitor>();
  #steps = 0;
  readonly #queue = queue();
  #jobs = 0;
  #toldOverdue = "";
  /** A write that failed may have been stored all the same. */
  #mayBeBehind = false;
  #failedAt = Number.NEGATIVE_INFINITY;
  #nextCatchUp: Promise<void> | undefined;
  #wantedSteps = 0;
  #emptySince = performance.now();

  constructor(id: string, changes: readonly StoredChange[], around: Surroundings) {
    this.id = id;
    this.#around = around;
    const lobby = changes[0]?.change.lobby as Lobby;
    this.#attendance = new Attendance(around.settings.patienceSeconds, lobby.holders.length);
    this.#referee = new Referee(lobby, around.settings.movesPerMatch);
    for (const stored of changes) this.#apply(stored);
  }

  get invitation(): Invitation {
    return this.#referee.lobby.invitation;
  }

  /** How many changes the table has had. */
  get steps(): number {
    return this.#steps;
  }

  /** The seats whose players are connected to this server. */
  get seats(): Seat[] {
    return seatsOf(this.#referee.lobby.holders).filter((seat) => this.#countAt(seat) > 0);
  }

  /** Whether the database has just failed this table. */
  get isStalled(): boolean {
    return performance.now() - this.#failedAt < STALLED_FOR_MS;
  }

  get idleForMs(): number {
    return this.#visitors.size > 0 || this.#jobs > 0 ? 0 : performance.now() - this.#emptySince;
  }

  /** Lets a visitor in with a welcome, and sends all that it has not seen. */
  enter(visitor: Visitor, greeting: Greeting, welcome: Reply): void {
    const seat = this.#referee.placeOf(visitor.holder);
    const { watchersPerTable } = this.#around.settings;
    const limit = seat === null ? watchersPerTable : TABS_PER_SEAT;
    if (this.#countAt(seat) >= limit)
      throw new Refusal("too-many", (seat === null ? why.tooManyWatchers : why.tooManyTabs)({ limit }));
    this.#visitors.add(visitor);
    visitor.send(welcome);

    const { table } = this.#referee;
    const seen = greeting.type === "visit" ? greeting.seen : undefined;
    if (table) visitor.send(missedSince(seen, table));
    if (seat === null) this.#tellStatus([visitor]);
    else this.#seatsChanged();
    // Only at a table with more seats can the others go on while a player is away.
    // If the database fails, the player's next visit makes up for it.
    if (table && this.invitation.seats && seen?.match !== table.header.id)
      this.#tellPlayed(visitor).catch(() => {});
  }

  leave(visitor: Visitor): void {
    if (!this.#visitors.delete(visitor)) return;
    this.#emptySince = performance.now();
    if (this.#referee.placeOf(visitor.holder) !== null) this.#seatsChanged();
  }

  /** Resolves once the intention, and all that follows from it, is stored and told. */
  act({ holder }: Visitor, intention: Intention): Promise<void> {
    if (this.#jobs >= MOST_JOBS) throw new Refusal("unavailable", why.serverBusy());
    return this.#inTurn(async () => {
      for (;;) {
        await this.#doDuties();
        const change = this.#referee.decide(intention, holder, this.#presence());
        if (!change || (await this.#commit(change))) break;
      }
      // The intention stands even if what follows from it has to wait for the database.
      await this.#doDuties().catch(() => (this.#mayBeBehind = true));
    });
  }

  /** Reads what other servers have stored, up to their count of steps. A failure is made good by `tick`. */
  catchUp(steps = Number.POSITIVE_INFINITY): Promise<void> {
    this.#wantedSteps = Math.max(this.#wantedSteps, steps);
    // All who ask before it has begun share one reading.
    this.#nextCatchUp ??= this.#inTurn(async () => {
      const isBehind = this.#steps < this.#wantedSteps;
      this.#nextCatchUp = undefined;
      this.#wantedSteps = 0;
      if (isBehind) await this.#readOn();
      await this.#doDuties();
    }).catch(() => {});
    return this.#nextCatchUp;
  }

  /** Nobody is late for a time in which they could not play. */
  excuse(): void {
    this.#attendance.restartAllClocks();
  }

  /** Notes who is at this table on another server. */
  hear(server: string, seats: readonly Seat[]): void {
    const before = String(this.#attendance.present);
    this.#attendance.report(server, seats);
    if (String(this.#attendance.present) !== before) this.#tellStatus();
  }

  /** Called every second. */
  tick(): void {
    if (this.#mayBeBehind) {
      this.#mayBeBehind = false;
      // If it was, no other server has heard of it.
      this.catchUp().then(() => this.#around.announce(this));
    }
    // A player's going can leave the table a move to make.
    if (this.#visitors.size > 0 && this.#attendance.near.includes(false)) this.catchUp(this.#steps);
    this.#tellIfOverdueChanged();
  }

  /** Sends a visitor their earlier matches, reading no more rows than one match may have. */
  async #tellPlayed(visitor: Visitor): Promise<void> {
    const { store, settings } = this.#around;
    const rows = await store.tables.changesFrom(this.id, this.#steps - settings.movesPerMatch);
    const changes = rows.map(({ change }) => change);
    const matches = playedBy(visitor.holder, changes);
    if (matches.length > 0) visitor.send({ type: "played", matches });
  }

  #duty(): Change | null {
    return this.#referee.duty(this.#attendance.near);
  }

  async #doDuties(): Promise<void> {
    // A game that its stand-in cannot finish must not write rows for ever.
    for (let left = MOST_DUTIES; left > 0; left--) {
      const duty = this.#duty();
      if (!duty) return;
      await this.#commit(duty);
    }
  }

  /** Gives false, having caught up, if another server took this step first. */
  async #commit(change: Change): Promise<boolean> {
    const step = this.#steps;
    const isWritten = await this.#around.store.tables.append(this.id, step, change);
    if (isWritten) this.#apply({ step, change });
    else await this.#readOn();
    // The step in the way may be this server's own, from a write that it had given up on.
    this.#around.announce(this);
    return isWritten;
  }

  async #readOn(): Promise<void> {
    for (const stored of await this.#around.store.tables.changesFrom(this.id, this.#steps))
      this.#apply(stored);
  }

  #apply({ step, change }: StoredChange): void {
    const { header, move, lobby } = change;
    const before = this.#referee.lobby.holders;
    const areSeatsChanged = lobby && String(lobby.holders) !== String(before);
    if (areSeatsChanged) this.#attendance.reseat(formerPlaces(before, lobby.holders));
    if (this.#referee.isProgress(change)) this.#attendance.restartClock();
    this.#referee.apply(change);
    this.#steps = step + 1;
    // Time away before a match counts against nobody.
    if (header) this.excuse();
    if (this.#visitors.size === 0) return;

    if (header || move) {
      const reply: Reply = { type: "moves", header, moves: move ? [move] : [] };
      for (const visitor of this.#visitors) visitor.send(reply);
    }
    if (areSeatsChanged) this.#seatsChanged();
    // Whoever drops out is no longer overdue.
    else if (lobby || (move?.type === "quit" && before.length > 2)) this.#tellStatus();
    else this.#tellIfOverdueChanged();
  }

  #seatsChanged(): void {
    this.#attendance.report(THIS_SERVER, this.seats);
    this.#around.announce(this);
    this.#tellStatus();
  }

  #tellIfOverdueChanged(): void {
    if (String(this.#presence().overdue) !== this.#toldOverdue) this.#tellStatus();
  }

  #tellStatus(visitors: Iterable<Visitor> = this.#visitors): void {
    const presence = this.#presence();
    const common = this.#referee.status(presence);
    if (visitors === this.#visitors) this.#toldOverdue = String(presence.overdue);
    for (const visitor of visitors) {
      visitor.send({ type: "status", status: { ...common, ...this.#referee.statusOf(visitor.holder) } });
    }
  }

  #presence(): Presence {
    const { present } = this.#attendance;
    // Nobody is kept waiting before there is a match.
    if (!this.#referee.table) return { present, overdue: present.map(() => false) };
    return { present, overdue: this.#attendance.overdue(() => this.#referee.awaited) };
  }

  #countAt(seat: Seat | null): number {
    return [...this.#visitors].filter(({ holder }) => this.#referee.placeOf(holder) === seat).length;
  }

  /** One job ends before the next begins, so a change is always decided on the latest state. */
  #inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.#queue(job);
    this.#jobs++;
    done.then(
      () => this.#jobs--,
      (error) => {
        this.#jobs--;
        if (!(error instanceof Refusal) || error.code !== "unavailable") return;
        this.#mayBeBehind = true;
        this.#failedAt = performance.now();
        this.excuse();
      },
    );
    return done;
  }
}

/** Where each holder was before, or -1. A seat that is opened keeps its clock: its player is still away. */
function formerPlaces(before: Lobby["holders"], after: Lobby["holders"]): number[] {
  return after.map((holder, place) => {
    if (holder !== null) return before.indexOf(holder);
    const former = before[place];
    return former && after.includes(former) ? -1 : place;
  });
}
