import { type Seat, seatsOf } from "../../core/types.ts";

/** A player who has been away for less than this may only be reloading. */
const MOMENT_MS = 5000;

/** Who is at one table, on this server or another, and who has kept the others waiting. */
export class Attendance {
  readonly #patienceMs: number;
  /** The seats that are taken up, by server. */
  readonly #seats = new Map<string, readonly Seat[]>();
  /** The clocks start when this server opens the table: time in which it was down counts against nobody. */
  #awaySince: (number | null)[];
  #movedAt = performance.now();
  /** When each seat last came back from an absence that outlasted the patience. */
  #backAt: (number | undefined)[] = [];

  constructor(patienceSeconds: number, seats: number) {
    this.#patienceMs = patienceSeconds * 1000;
    this.#awaySince = new Array(seats).fill(performance.now());
  }

  get present(): boolean[] {
    return this.#awaySince.map((since) => since === null);
  }

  /** Who is there, or was a moment ago. */
  get near(): boolean[] {
    return this.#awaySince.map((since) => since === null || performance.now() - since < MOMENT_MS);
  }

  /**
   * Moves each clock to its person's new place: `from` has the place that each had, or -1 for a newcomer.
   * Every server reports the new places itself, and another may have done so already.
   */
  reseat(from: readonly number[]): void {
    this.#awaySince = from.map((old) => (old < 0 ? performance.now() : (this.#awaySince[old] ?? null)));
    this.#backAt = from.map((old) => this.#backAt[old]);
  }

  report(server: string, seats: readonly Seat[]): void {
    if (seats.length > 0) this.#seats.set(server, seats);
    else this.#seats.delete(server);
    const everywhere = [...this.#seats.values()].flat();
    const now = performance.now();
    for (const seat of seatsOf(this.#awaySince)) {
      const since = this.#awaySince[seat] ?? now;
      const isHere = everywhere.includes(seat);
      if (isHere && now - since >= this.#patienceMs) this.#backAt[seat] = now;
      this.#awaySince[seat] = isHere ? null : since;
    }
  }

  /** Gives whoever is to move their full time again. */
  restartClock(): void {
    this.#movedAt = performance.now();
  }

  /** Gives everybody their full time again, also to come back. */
  restartAllClocks(): void {
    this.restartClock();
    this.#awaySince = this.#awaySince.map((since) => (since === null ? null : performance.now()));
  }

  /** `awaited` is asked only once the time is up, as it costs a view of the game. */
  overdue(awaited: () => Seat | null): boolean[] {
    const limit = performance.now() - this.#patienceMs;
    const slow = this.#movedAt <= limit ? awaited() : null;
    // A slow player is overdue only if somebody else has been there, waiting, all that time.
    const isWaiting = (seat: Seat): boolean =>
      this.#awaySince[seat] === null && (this.#backAt[seat] ?? limit) <= limit;
    const isGone = (seat: Seat): boolean => (this.#awaySince[seat] ?? Number.POSITIVE_INFINITY) <= limit;
    const seats = seatsOf(this.#awaySince);
    const keepsWaiting = (seat: Seat): boolean =>
      seat === slow && seats.some((of) => of !== seat && isWaiting(of));
    return seats.map((seat) => isGone(seat) || keepsWaiting(seat));
  }
}
