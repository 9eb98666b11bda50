import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { newId } from "../../table/save.ts";
import { Batches } from "../store/batches.ts";
import type { Database } from "../store/database.ts";
import type { Room } from "./room.ts";

const HEARTBEAT_MS = 3000;
const SILENT_FOR_GOOD_MS = 10_000;
/** PostgreSQL takes 8,000 bytes in a notification. */
const ROOMS_PER_MESSAGE = 70;
const GOODBYE_MS = 500;
/** A server hears its own heartbeats too. If this many in a row fail to arrive, so do the others' messages. */
const MOST_UNHEARD_BEATS = 2;
const DEAF =
  "PostgreSQL's notifications do not arrive, so servers cannot play together. A pooler in transaction " +
  "mode drops them: connect to the database directly, or through a pooler in session mode.";

const messageSchema = v.object({
  from: v.string(),
  /** Asks the others to announce: these rooms, or with none, all of theirs. */
  asks: v.boolean(),
  rooms: v.array(
    v.object({
      id: v.string(),
      steps: v.number(),
      seats: v.array(v.number()),
      isStalled: v.boolean(),
    }),
  ),
});

/**
 * The other servers on this database. They tell each other only how long a room's log is and
 * who is connected: the changes themselves are read from the database.
 */
export class Peers {
  isDeaf = false;
  readonly #id = newId();
  readonly #log: (line: string) => void;
  readonly #channel: NonNullable<Database["channel"]>;
  readonly #rooms: ReadonlyMap<string, Room>;
  readonly #heardAt = new Map<string, number>();
  /** One queue, so that an older message about a room cannot overtake a newer one. */
  readonly #news = new Batches(ROOMS_PER_MESSAGE, (news: { room: Room; asks: boolean }[]) =>
    this.#publish(
      news.map(({ room }) => room),
      news.some(({ asks }) => asks),
    ),
  );
  readonly #heart = setInterval(() => this.#beat(), HEARTBEAT_MS);
  #hasLostMessages = false;
  #unheardBeats = 0;

  constructor(
    channel: NonNullable<Database["channel"]>,
    rooms: ReadonlyMap<string, Room>,
    log: (line: string) => void,
  ) {
    this.#log = log;
    this.#channel = channel;
    this.#rooms = rooms;
    channel.listen({ hear: (text) => this.#hear(text), resume: () => this.#startOver() });
  }

  announce(room: Room): void {
    if (this.#heardAt.size > 0) this.#news.add({ room, asks: false });
  }

  /** Asks who else is at a table that this server has just opened. */
  ask(room: Room): void {
    if (this.#heardAt.size > 0) this.#news.add({ room, asks: true });
  }

  /** Says that this server's visitors have gone, unless the database keeps it waiting. */
  async stop(): Promise<void> {
    clearInterval(this.#heart);
    const told = [...this.#rooms.values()].map((room) => this.#news.add({ room, asks: false }));
    await Promise.race([Promise.all(told), sleep(GOODBYE_MS, undefined, { ref: false })]);
  }

  #hear(text: string): void {
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), messageSchema), text);
    if (!parsed.success) return;
    const { from, asks, rooms } = parsed.output;
    if (from === this.#id) {
      this.#unheardBeats = 0;
      return;
    }
    const isNew = !this.#heardAt.has(from);
    this.#heardAt.set(from, performance.now());

    if (isNew) this.#publish([], true);
    if (isNew || (asks && rooms.length === 0)) this.#announceAll();
    for (const { id, steps, seats, isStalled } of rooms) {
      const room = this.#rooms.get(id);
      if (!room) continue;
      if (isStalled) room.restartClocks?.();
      room.noteSeats?.(from, seats);
      if (steps > room.steps) room.catchUp(steps);
      if (asks) this.announce(room);
    }
  }

  #beat(): void {
    this.#checkHearing();
    if (this.#hasLostMessages) this.#startOver();
    else this.#publish([], false);

    for (const [peer, heardAt] of this.#heardAt) {
      if (performance.now() - heardAt < SILENT_FOR_GOOD_MS) continue;
      this.#heardAt.delete(peer);
      for (const room of this.#rooms.values()) {
        room.noteSeats?.(peer, []);
        // It may have died between storing a move and saying so.
        room.catchUp();
      }
    }
  }

  #checkHearing(): void {
    // A heartbeat that could not be sent is no sign of deafness, and the store reports that failure.
    if (this.#hasLostMessages) this.#unheardBeats = 0;
    const isDeaf = this.#unheardBeats++ >= MOST_UNHEARD_BEATS;
    if (isDeaf !== this.isDeaf) this.#log(isDeaf ? DEAF : "PostgreSQL's notifications arrive again.");
    this.isDeaf = isDeaf;
    // A player on another server would seem to be away, and must not lose a game by that.
    if (isDeaf) for (const room of this.#rooms.values()) room.restartClocks?.();
  }

  /** After a gap in either direction, everybody says everything again. */
  #startOver(): void {
    this.#hasLostMessages = false;
    for (const room of this.#rooms.values()) room.restartClocks?.();
    this.#publish([], true);
    this.#announceAll();
  }

  #announceAll(): void {
    for (const room of this.#rooms.values()) this.announce(room);
  }

  async #publish(rooms: readonly Room[], asks: boolean): Promise<void> {
    const states = [...new Set(rooms)].map((room) => {
      const { id, steps, isStalled } = room;
      return { id, steps, isStalled, seats: room.seatsHere?.() ?? [] };
    });
    try {
      await this.#channel.publish(JSON.stringify({ from: this.#id, asks, rooms: states }));
    } catch {
      this.#hasLostMessages = true;
    }
  }
}
