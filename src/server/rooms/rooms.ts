/** The rooms in this server's memory: it makes new ones, opens others from the store, and lets idle ones go. */

import { Refusal } from "../../core/refusal.ts";
import { noClass } from "../../i18n/compiled/class-refusals.ts";
import { noSuchTable, tableDamaged } from "../../i18n/compiled/online-refusals.ts";
import { newCode, readCode } from "../../online/class/code.ts";
import { type ClassChange, FIRST_EXPERIMENT } from "../../online/class/protocol.ts";
import type { Lobby } from "../../online/table/lobby.ts";
import { ID_PATTERN, newId } from "../../table/save.ts";
import type { Settings } from "../settings.ts";
import type { Database } from "../store/database.ts";
import type { Logs, Stored } from "../store/logs.ts";
import type { Store } from "../store/store.ts";
import { ClassRoom } from "./class-room.ts";
import { Peers } from "./peers.ts";
import type { Room, RoomOptions } from "./room.ts";
import { TableRoom } from "./table-room.ts";

const SECOND_MS = 1000;

export class Rooms {
  readonly #store: Store;
  readonly #settings: Settings;
  readonly #log: (line: string) => void;
  /** By id. A table's id and a class's code have different forms, so neither can be taken for the other. */
  readonly #rooms = new Map<string, Room>();
  /** Everybody comes back at once after a restart, and shares one reading. */
  readonly #opening = new Map<string, Promise<Room>>();
  readonly #peers: Peers | undefined;
  readonly #ticking = setInterval(() => this.#tick(), SECOND_MS);

  constructor(store: Store, settings: Settings, log: (line: string) => void, channel?: Database["channel"]) {
    this.#store = store;
    this.#settings = settings;
    this.#log = log;
    this.#peers = channel && new Peers(channel, this.#rooms, log);
  }

  /** Whether other servers' notifications fail to arrive. */
  get isDeaf(): boolean {
    return this.#peers?.isDeaf ?? false;
  }

  async createTable(lobby: Lobby): Promise<TableRoom> {
    return this.#keep(new TableRoom(...(await this.#newLog(this.#store.tables, newId, { lobby }))));
  }

  async createClass(teacher: string): Promise<ClassRoom> {
    const first: ClassChange = {
      teacher,
      entries: [{ type: "reveal", experiment: FIRST_EXPERIMENT, isRevealed: false }],
    };
    return this.#keep(new ClassRoom(...(await this.#newLog(this.#store.classes, newCode, first))));
  }

  async findTable(id: string): Promise<TableRoom> {
    const missing = (): Refusal => new Refusal("no-table", noSuchTable({ days: this.#settings.keepDays }));
    if (!ID_PATTERN.test(id)) throw missing();
    return this.#find(id, async () => {
      const room = await this.#store
        .latestMatch(id)
        .then(
          (changes) => changes.length > 0 && new TableRoom(this.#options(id, this.#store.tables), changes),
        )
        .catch((error: Error) => {
          if (error instanceof Refusal && error.code === "unavailable") throw error;
          // Whoever reads a whole id in the log could join that table.
          this.#log(`Table ${id.slice(0, 8)}… is damaged: ${error.message}`);
          throw new Refusal("no-table", tableDamaged());
        });
      if (!room) throw missing();
      return room;
    });
  }

  async findClass(typed: string): Promise<ClassRoom> {
    const missing = (): Refusal => new Refusal("no-table", noClass({ days: this.#settings.classKeepDays }));
    const id = readCode(typed);
    if (!id) throw missing();
    return this.#find(id, async () => {
      const changes = await this.#store.classes.changesFrom(id, 0);
      if (changes[0]?.step !== 0) throw missing();
      return new ClassRoom(this.#options(id, this.#store.classes), changes);
    });
  }

  /** Puts off the deletion of every room that is in memory. */
  async noteVisits(): Promise<void> {
    await Promise.all([...this.#rooms.values()].map((room) => room.noteVisit()));
  }

  async stop(): Promise<void> {
    clearInterval(this.#ticking);
    await this.#peers?.stop();
  }

  /** Stores the first step of a log under an unused id, and gives what its room is made from. */
  async #newLog<Change>(
    logs: Logs<Change>,
    drawId: () => string,
    change: Change,
  ): Promise<[RoomOptions<Change>, Stored<Change>[]]> {
    for (;;) {
      const id = drawId();
      await logs.noteVisit(id);
      if (await logs.append(id, 0, change)) return [this.#options(id, logs), [{ step: 0, change }]];
    }
  }

  /** Gives the room once it is up to date, as a visitor may have seen more on another server. */
  async #find<Kind extends Room>(id: string, read: () => Promise<Kind>): Promise<Kind> {
    if (!this.#rooms.has(id) && !this.#opening.has(id))
      this.#opening.set(
        id,
        this.#open(read).finally(() => this.#opening.delete(id)),
      );
    const room = (this.#rooms.get(id) ?? (await this.#opening.get(id))) as Kind;
    await room.catchUp();
    return room;
  }

  async #open(read: () => Promise<Room>): Promise<Room> {
    const room = this.#keep(await read());
    room.noteVisit().catch(() => {});
    this.#peers?.ask(room);
    return room;
  }

  #keep<Kind extends Room>(room: Kind): Kind {
    this.#rooms.set(room.id, room);
    return room;
  }

  #options<Change>(id: string, logs: Logs<Change>): RoomOptions<Change> {
    const announce = (): void => {
      const room = this.#rooms.get(id);
      if (room) this.#peers?.announce(room);
    };
    return { id, logs, settings: this.#settings, announce };
  }

  #tick(): void {
    for (const room of this.#rooms.values()) {
      if (room.idleForMs > this.#settings.restSeconds * SECOND_MS) this.#rooms.delete(room.id);
      else room.tick();
    }
  }
}
