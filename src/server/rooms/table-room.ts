/** An online table on the server. Its referee has the rules; this class knows who is connected, and tells them. */
import { Refusal } from "../../core/refusal.ts";
import { type Seat, seatsOf } from "../../core/types.ts";
import * as why from "../../i18n/compiled/online-refusals.ts";
import type { Intention, Presence, Reply, Seen } from "../../online/protocol.ts";
import { missedSince, playedBy, withMatch } from "../../online/table/catch-up.ts";
import type { Change, EarlierMatch, Lobby } from "../../online/table/lobby.ts";
import { Referee } from "../../online/table/referee.ts";
import type { Stored } from "../store/logs.ts";
import { Attendance } from "./attendance.ts";
import { Room, type RoomOptions, type Visitor } from "./room.ts";

const TABS_PER_SEAT = 10;
/** Requests queue up while the database hangs, and must not do so without end. */
const MOST_JOBS = 200;
/** A game that the server is asked to finish, and cannot, must not write rows for ever. */
const MOST_AUTOMATIC_CHANGES = 10_000;
const THIS_SERVER = "";

export class TableRoom extends Room<Change> {
  readonly #referee: Referee;
  readonly #attendance: Attendance;
  #toldOverdue = "";
  /** The step that opened this match. */
  #matchStart = 0;
  #earlier: EarlierMatch[] = [];

  /** `changes` begin with the latest match, or before play with the table's first lobby. */
  constructor(options: RoomOptions<Change>, changes: readonly Stored<Change>[]) {
    super(options);
    const lobby = changes[0]?.change.lobby as Lobby;
    this.#attendance = new Attendance(options.settings.patienceSeconds, lobby.holders.length);
    this.#referee = new Referee(lobby, options.settings.movesPerMatch);
    this.load(changes);
  }

  /** Lets a visitor in, and sends all that it has not `seen`. */
  enter(visitor: Visitor, networks: string[], seen?: Seen): void {
    const seat = this.#referee.placeOf(visitor.holder);
    const { watchersPerTable, patienceSeconds } = this.options.settings;
    const limit = seat === null ? watchersPerTable : TABS_PER_SEAT;
    if (this.#countAt(seat) >= limit)
      throw new Refusal("too-many", (seat === null ? why.tooManyWatchers : why.tooManyTabs)({ limit }));
    this.visitors.add(visitor);
    visitor.send({ type: "welcome", table: this.id, patienceSeconds, networks });

    const { table } = this.#referee;
    if (table) visitor.send(missedSince(seen, table));
    if (seat === null) this.#tellStatus([visitor]);
    else this.#seatsChanged();
    // If the database fails, the player's next visit makes up for it.
    if (seen?.match !== table?.header.id) this.#tellPlayed(visitor).catch(() => {});
  }

  override leave(visitor: Visitor): boolean {
    const wasHere = super.leave(visitor);
    if (wasHere && this.#referee.placeOf(visitor.holder) !== null) this.#seatsChanged();
    return wasHere;
  }

  /** Resolves once the intention, and all that follows from it, is stored and told. */
  act({ holder }: Visitor, intention: Intention): Promise<void> {
    if (this.jobs >= MOST_JOBS) throw new Refusal("unavailable", why.serverBusy());
    return this.inTurn(async () => {
      for (;;) {
        await this.makeAutomaticChanges();
        const change = this.#referee.decide(intention, holder, this.#presence());
        if (!change || (await this.commit(this.#withEarlier(change)))) break;
      }
      // The intention stands even if what follows from it has to wait for the database.
      await this.makeAutomaticChanges().catch(() => {});
    });
  }

  override tick(): void {
    super.tick();
    // When a player has gone, the table may have a move to make for them.
    if (this.visitors.size > 0 && this.#attendance.near.includes(false)) this.catchUp(this.steps);
    this.#tellIfOverdueChanged();
  }

  override seatsHere(): Seat[] {
    return seatsOf(this.#referee.lobby.holders).filter((seat) => this.#countAt(seat) > 0);
  }

  override noteSeats(server: string, seats: readonly Seat[]): void {
    const before = String(this.#attendance.present);
    this.#attendance.report(server, seats);
    if (String(this.#attendance.present) !== before) this.#tellStatus();
  }

  override restartClocks(): void {
    this.#attendance.restartAllClocks();
  }

  protected override async makeAutomaticChanges(): Promise<void> {
    for (let left = MOST_AUTOMATIC_CHANGES; left > 0; left--) {
      const change = this.#referee.automaticChange(this.#attendance.near);
      if (!change) return;
      await this.commit(change);
    }
  }

  protected override apply({ step, change }: Stored<Change>): void {
    const { header, move, lobby, earlier = [] } = change;
    const before = this.#referee.lobby.holders;
    const areSeatsChanged = lobby && String(lobby.holders) !== String(before);
    if (areSeatsChanged) this.#attendance.reseat(formerPlaces(before, lobby.holders));
    if (this.#referee.isProgress(change)) this.#attendance.restartClock();
    this.#referee.apply(change);
    if (header) {
      this.#matchStart = step;
      this.#earlier = earlier;
      // Time away before a match counts against nobody.
      this.restartClocks();
    }
    if (this.visitors.size === 0) return;

    if (header || move) {
      const reply: Reply = { type: "moves", header, moves: move ? [move] : [] };
      for (const visitor of this.visitors) visitor.send(reply);
    }
    if (areSeatsChanged) this.#seatsChanged();
    // Whoever drops out is no longer overdue.
    else if (lobby || (move?.type === "quit" && before.length > 2)) this.#tellStatus();
    else this.#tellIfOverdueChanged();
  }

  /** With more than two seats, a new match can begin while a player is away. It notes where theirs is in the log. */
  #withEarlier(change: Change): Change {
    const { table, lobby } = this.#referee;
    if (!change.header || !table || !lobby.invitation.seats) return change;
    const players = lobby.holders.slice(0, table.header.setup.players.length);
    return { ...change, earlier: withMatch(this.#earlier, players, this.#matchStart, this.steps) };
  }

  /** Sends a player their latest earlier matches, whose end they may have missed. */
  async #tellPlayed(visitor: Visitor): Promise<void> {
    const own = this.#earlier.filter(({ holder }) => holder === visitor.holder);
    const logs = await Promise.all(
      own.map(({ from, to }) => this.options.logs.changesFrom(this.id, from, to)),
    );
    const matches = logs.flatMap((log) =>
      playedBy(
        visitor.holder,
        log.map(({ change }) => change),
      ),
    );
    if (matches.length > 0) visitor.send({ type: "played", matches });
  }

  #seatsChanged(): void {
    this.#attendance.report(THIS_SERVER, this.seatsHere());
    this.options.announce();
    this.#tellStatus();
  }

  #tellIfOverdueChanged(): void {
    if (String(this.#presence().overdue) !== this.#toldOverdue) this.#tellStatus();
  }

  #tellStatus(visitors: Iterable<Visitor> = this.visitors): void {
    const presence = this.#presence();
    const common = this.#referee.status(presence);
    if (visitors === this.visitors) this.#toldOverdue = String(presence.overdue);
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
    return [...this.visitors].filter(({ holder }) => this.#referee.placeOf(holder) === seat).length;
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
