import { Refusal } from "../../core/refusal.ts";
import { noSuchTable } from "../../i18n/compiled/online-refusals.ts";
import type { Lobby } from "../../online/table/lobby.ts";
import { ID_PATTERN, newId } from "../../table/save.ts";
import type { Memory } from "../online/memory.ts";
import type { Settings } from "../settings.ts";
import type { Store, StoredChange } from "../store/store.ts";
import { Room } from "./table-room.ts";

/** Makes new tables, and opens others from the store. */
export class Rooms {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #memory: Memory;

  constructor(store: Store, settings: Settings, memory: Memory) {
    this.#store = store;
    this.#settings = settings;
    this.#memory = memory;
  }

  async create(lobby: Lobby): Promise<Room> {
    const id = newId();
    await this.#store.tables.noteVisit(id);
    await this.#store.tables.append(id, 0, { lobby });
    return this.#adopt(id, [{ step: 0, change: { lobby } }]);
  }

  /** Gives the room once it is up to date, as a visitor may have seen more on another server. */
  async find(id: string): Promise<Room> {
    const room = this.#memory.get(id, Room) ?? (await this.#open(id));
    await room.catchUp();
    return room;
  }

  async #open(id: string): Promise<Room> {
    const changes = ID_PATTERN.test(id) ? await this.#store.latestMatch(id) : [];
    if (changes.length === 0) {
      throw new Refusal("no-table", noSuchTable({ days: this.#settings.keepDays }));
    }
    // Another visitor may have opened it in the meantime.
    const room = this.#memory.get(id, Room) ?? this.#adopt(id, changes);
    this.#memory.noteOpening(room);
    return room;
  }

  #adopt(id: string, changes: readonly StoredChange[]): Room {
    const announce = (room: Room): void => this.#memory.announce(room);
    const room = new Room(id, changes, { store: this.#store, settings: this.#settings, announce });
    return this.#memory.adopt(room, this.#store.tables);
  }
}
