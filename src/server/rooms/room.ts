/**
 * A table or a class in this server's memory. Its state is a numbered log of changes: each is stored,
 * then applied, then told to the visitors. Several servers may hold one room. The database lets only
 * one of them write each step, and the others read that step and decide again.
 */
import { queue } from "../../core/queue.ts";
import type { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../core/types.ts";
import type { Reply } from "../../online/protocol.ts";
import type { Settings } from "../settings.ts";
import type { Logs, Stored } from "../store/logs.ts";

/** Long enough for the other servers to hear of a failure. */
const STALLED_FOR_MS = 10_000;

/** One connection to a room. */
export interface Visitor {
  /** The fingerprint of its browser's key. */
  readonly holder: string;
  send(reply: Reply): void;
  turnAway(refusal: Refusal): void;
}

export interface RoomOptions<Change> {
  id: string;
  logs: Pick<Logs<Change>, "append" | "changesFrom" | "noteVisit">;
  settings: Settings;
  /** Tells other servers that this room has changed. */
  announce(): void;
}

export abstract class Room<Change = unknown> {
  readonly id: string;
  protected readonly options: RoomOptions<Change>;
  protected readonly visitors = new Set<Visitor>();
  /** How many jobs are running or waiting. */
  protected jobs = 0;
  readonly #queue = queue();
  #steps = 0;
  /** A write that failed may have been stored all the same. */
  #mayBeBehind = false;
  #failedAt = Number.NEGATIVE_INFINITY;
  #nextCatchUp: Promise<void> | undefined;
  #wantedSteps = 0;
  #leftAt = performance.now();

  constructor(options: RoomOptions<Change>) {
    this.id = options.id;
    this.options = options;
  }

  /** The length of the log, and so the number of the next step. */
  get steps(): number {
    return this.#steps;
  }

  /** Whether the database has just failed this room. */
  get isStalled(): boolean {
    return performance.now() - this.#failedAt < STALLED_FOR_MS;
  }

  get idleForMs(): number {
    return this.visitors.size > 0 || this.jobs > 0 ? 0 : performance.now() - this.#leftAt;
  }

  /** Puts off the deletion of the log. */
  noteVisit(): Promise<void> {
    return this.options.logs.noteVisit(this.id);
  }

  /** Gives false if the visitor had left already. */
  leave(visitor: Visitor): boolean {
    const wasHere = this.visitors.delete(visitor);
    if (wasHere) this.#leftAt = performance.now();
    return wasHere;
  }

  /** Reads what other servers have stored, if the log is shorter than `steps`. After a failure, `tick` tries again. */
  catchUp(steps = Number.POSITIVE_INFINITY): Promise<void> {
    this.#wantedSteps = Math.max(this.#wantedSteps, steps);
    // All who ask before the reading has begun share it.
    this.#nextCatchUp ??= this.inTurn(async () => {
      const isBehind = this.#steps < this.#wantedSteps;
      this.#nextCatchUp = undefined;
      this.#wantedSteps = 0;
      if (isBehind) await this.readOn();
      await this.makeAutomaticChanges?.();
    }).catch(() => {});
    return this.#nextCatchUp;
  }

  /** Called every second. */
  tick(): void {
    if (!this.#mayBeBehind) return;
    this.#mayBeBehind = false;
    // If the failed write was stored, no other server has heard of it.
    this.catchUp().then(this.options.announce);
  }

  /** A table tells which of its seats have a player connected to this server. */
  seatsHere?(): Seat[];
  /** A table notes which of its seats have a player connected to another server. */
  noteSeats?(server: string, seats: readonly Seat[]): void;
  /** A table gives everybody their full time again, as nobody is late for a time in which they could not play. */
  restartClocks?(): void;
  /** A table commits what follows from its state with no request. */
  protected makeAutomaticChanges?(): Promise<void>;

  /** Takes a stored change into the room's state, and tells the visitors. */
  protected abstract apply(stored: Stored<Change>): void;

  /** One job ends before the next begins, so a change is always decided on the latest state. */
  protected inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    this.jobs++;
    return this.#queue(job).finally(() => this.jobs--);
  }

  /** Stores a change as the next step, and applies it. Gives false, having caught up, if that step was taken. */
  protected async commit(change: Change): Promise<boolean> {
    const step = this.#steps;
    const isWritten = await this.options.logs.append(this.id, step, change).catch(this.#fail);
    if (isWritten) this.load([{ step, change }]);
    else await this.readOn();
    // Even a step that was taken may be this server's own, from a write that it had given up on.
    this.options.announce();
    return isWritten;
  }

  protected async readOn(): Promise<void> {
    this.load(await this.options.logs.changesFrom(this.id, this.#steps).catch(this.#fail));
  }

  protected load(changes: readonly Stored<Change>[]): void {
    for (const stored of changes) {
      this.apply(stored);
      this.#steps = stored.step + 1;
    }
  }

  readonly #fail = (error: unknown): never => {
    this.#mayBeBehind = true;
    this.#failedAt = performance.now();
    this.restartClocks?.();
    throw error;
  };
}
