import { Refusal } from "../../core/refusal.ts";
import * as why from "../../messages/compiled/online-refusals.ts";
import type { Lobby } from "../../referee/lobby.ts";
import { ID_PATTERN, newId } from "../../table/save.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import type { Store, StoredChange } from "../store/store.ts";
import { Peers } from "./peers.ts";
import { Room } from "./room.ts";

const SECOND_MS = 1000;
const HOUR_MS = 3600 * SECOND_MS;
const DAY_MS = 24 * HOUR_MS;

/** The tables in this server's memory: it opens them from the store, and lets idle ones go. */
export class Rooms {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #rooms = new Map<string, Room>();
  readonly #peers: Peers | undefined;
  readonly #timers = [setInterval(() => this.#tick(), SECOND_MS)];

  constructor(store: Store, settings: Settings, channel: Database["channel"]) {
    this.#store = store;
    this.#settings = settings;
    this.#peers = channel && new Peers(channel, this.#rooms);
  }

  async create(lobby: Lobby): Promise<Room> {
    const id = newId();
    await this.#store.noteVisit(id);
    await this.#store.append(id, 0, { lobby });
    return this.#adopt(id, [{ step: 0, change: { lobby } }]);
  }

  /** Gives the room once it is up to date, as a visitor may have seen more on another server. */
  async find(id: string): Promise<Room> {
    const room = this.#rooms.get(id) ?? (await this.#open(id));
    await room.catchUp();
    return room;
  }

  /** Deletes the tables that nobody visits, now and every hour. */
  startSweeping(): void {
    this.#sweep();
    this.#timers.push(setInterval(() => this.#sweep(), HOUR_MS));
  }

  async stop(): Promise<void> {
    this.#timers.forEach(clearInterval);
    await this.#peers?.stop();
  }

  async #open(id: string): Promise<Room> {
    const changes = ID_PATTERN.test(id) ? await this.#store.latestMatch(id) : [];
    if (changes.length === 0)
      throw new Refusal("no-table", why.noSuchTable({ days: this.#settings.keepDays }));
    // Another visitor may have opened it in the meantime.
    const room = this.#rooms.get(id) ?? this.#adopt(id, changes);
    this.#store.noteVisit(id).catch(() => {});
    this.#peers?.ask(room);
    return room;
  }

  #adopt(id: string, changes: readonly StoredChange[]): Room {
    const announce = (room: Room): void => this.#peers?.announce(room);
    const room = new Room(id, changes, { store: this.#store, settings: this.#settings, announce });
    this.#rooms.set(id, room);
    return room;
  }

  #tick(): void {
    for (const room of this.#rooms.values()) {
      if (room.idleForMs > this.#settings.restSeconds * SECOND_MS) this.#rooms.delete(room.id);
      else room.tick();
    }
  }

  async #sweep(): Promise<void> {
    try {
      await Promise.all([...this.#rooms.keys()].map((id) => this.#store.noteVisit(id)));
      await this.#store.deleteUnvisited(Date.now() - this.#settings.keepDays * DAY_MS);
    } catch {
      // The store has said why, and the next sweep makes up for it.
    }
  }
}
