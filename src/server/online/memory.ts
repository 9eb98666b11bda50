import { Peers, type Shared } from "../rooms/peers.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import type { Logs } from "../store/logs.ts";

const SECOND_MS = 1000;

/** A table's room, or a class's. */
export interface Resident extends Shared {
  readonly idleForMs: number;
  /** Called every second. */
  tick(): void;
}

type Visits = Pick<Logs<unknown>, "noteVisit">;

/** The rooms in this server's memory. It keeps them in step with other servers, and lets idle ones go. */
export class Memory {
  readonly #settings: Settings;
  readonly #rooms = new Map<string, Resident>();
  readonly #visits = new WeakMap<Resident, Visits>();
  readonly #peers: Peers | undefined;
  readonly #ticking = setInterval(() => this.#tick(), SECOND_MS);

  constructor(settings: Settings, channel: Database["channel"], log: (line: string) => void) {
    this.#settings = settings;
    this.#peers = channel && new Peers(channel, this.#rooms, log);
  }

  /** Whether other servers' news fails to arrive. */
  get isDeaf(): boolean {
    return this.#peers?.isDeaf ?? false;
  }

  /** The room with this id, if it is here and of this kind. */
  get<Kind extends Resident>(id: string, kind: new (...args: never[]) => Kind): Kind | undefined {
    const room = this.#rooms.get(id);
    return room instanceof kind ? room : undefined;
  }

  /** While a room is here, its log in `visits` counts as visited. */
  adopt<Kind extends Resident>(room: Kind, visits: Visits): Kind {
    this.#rooms.set(room.id, room);
    this.#visits.set(room, visits);
    return room;
  }

  /** Notes that a room has been read from the store, and asks who else has it. */
  noteOpening(room: Resident): void {
    this.#noteVisit(room)?.catch(() => {});
    this.#peers?.ask(room);
  }

  /** Tells other servers that a room has news. */
  announce(room: Resident): void {
    this.#peers?.announce(room);
  }

  /** Puts off the deletion of every room that is here. */
  async noteVisits(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => this.#noteVisit(room)));
  }

  async stop(): Promise<void> {
    clearInterval(this.#ticking);
    await this.#peers?.stop();
  }

  #noteVisit(room: Resident): Promise<void> | undefined {
    return this.#visits.get(room)?.noteVisit(room.id);
  }

  #tick(): void {
    for (const room of this.#rooms.values()) {
      if (room.idleForMs > this.#settings.restSeconds * SECOND_MS) this.#rooms.delete(room.id);
      else room.tick();
    }
  }
}
