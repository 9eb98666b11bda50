import { type Pair, perSeat, SEATS, type Seat } from "../../rules/words.ts";

/** Who is at one table, on this server or another, and who has kept the other waiting. */
export class Attendance {
  readonly #patienceMs: number;
  /** The seats that are taken up, by server. */
  readonly #seats = new Map<string, readonly Seat[]>();
  /** The clocks start when this server opens the table: time in which it was down counts against nobody. */
  #awaySince: Pair<number | null> = perSeat(() => performance.now());
  #movedAt = performance.now();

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
    for (const seat of SEATS) {
      this.#awaySince[seat] = everywhere.includes(seat) ? null : (this.#awaySince[seat] ?? performance.now());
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
    return perSeat((seat) => seat === slow || (this.#awaySince[seat] ?? Number.POSITIVE_INFINITY) <= limit);
  }
}
