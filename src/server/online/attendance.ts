import { other, type Pair, perSeat, SEATS, type Seat } from "../../core/words.ts";

/** Who is at one table, on this server or another, and who has kept the other waiting. */
export class Attendance {
  readonly #patienceMs: number;
  /** The seats that are taken up, by server. */
  readonly #seats = new Map<string, readonly Seat[]>();
  /** The clocks start when this server opens the table: time in which it was down counts against nobody. */
  #awaySince: Pair<number | null> = perSeat(() => performance.now());
  #movedAt = performance.now();
  /** When each seat last came back from an absence that outlasted the patience. */
  readonly #backAt: Pair<number> = perSeat(() => Number.NEGATIVE_INFINITY);

  constructor(patienceSeconds: number) {
    this.#patienceMs = patienceSeconds * 1000;
  }

  get present(): Pair<boolean> {
    return perSeat((seat) => this.#awaySince[seat] === null);
  }

  report(server: string, seats: readonly Seat[]): void {
    if (seats.length > 0) this.#seats.set(server, seats);
    else this.#seats.delete(server);
    const everywhere = [...this.#seats.values()].flat();
    const now = performance.now();
    for (const seat of SEATS) {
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

  /** Gives both their full time again, also to come back. */
  restartAllClocks(): void {
    this.restartClock();
    this.#awaySince = perSeat((seat) => (this.#awaySince[seat] === null ? null : performance.now()));
  }

  /** `awaited` is asked only once the time is up, as that takes a look at the game. */
  overdue(awaited: () => Seat | null): Pair<boolean> {
    const limit = performance.now() - this.#patienceMs;
    const slow = this.#movedAt <= limit ? awaited() : null;
    // It takes somebody who is there to be kept waiting.
    const isWaiting = (seat: Seat): boolean => this.#awaySince[seat] === null && this.#backAt[seat] <= limit;
    const isGone = (seat: Seat): boolean => (this.#awaySince[seat] ?? Number.POSITIVE_INFINITY) <= limit;
    return perSeat((seat) => isGone(seat) || (seat === slow && isWaiting(other(seat))));
  }
}
