import { Refusal } from "../../core/refusal.ts";
import * as why from "../../i18n/compiled/class-refusals.ts";
import { newCode, readCode } from "../../online/class/code.ts";
import type { ClassChange } from "../../online/class/protocol.ts";
import type { Memory } from "../online/memory.ts";
import { Classroom } from "../rooms/class-room.ts";
import type { Settings } from "../settings.ts";
import type { Logs, Stored } from "../store/logs.ts";
import type { Store } from "../store/store.ts";

/** Makes new classes, and opens others from the store. */
export class Classrooms {
  readonly #logs: Logs<ClassChange>;
  readonly #settings: Settings;
  readonly #memory: Memory;
  /** A whole class comes back at once after a restart, and shares one reading. */
  readonly #opening = new Map<string, Promise<Classroom>>();

  constructor(store: Store, settings: Settings, memory: Memory) {
    this.#logs = store.classes;
    this.#settings = settings;
    this.#memory = memory;
  }

  async create(teacher: string): Promise<Classroom> {
    const id = newCode();
    const change = { teacher, entries: [] };
    await this.#logs.noteVisit(id);
    const isNew = await this.#logs.append(id, 0, change);
    return isNew ? this.#adopt(id, [{ step: 0, change }]) : this.create(teacher);
  }

  /** Gives the room once it is up to date, as a visitor may have seen more on another server. */
  async find(typed: string): Promise<Classroom> {
    const id = readCode(typed);
    if (!id) throw this.#noClass();
    const room = this.#memory.get(id, Classroom) ?? (await this.#openOnce(id));
    await room.catchUp();
    return room;
  }

  #openOnce(id: string): Promise<Classroom> {
    const opening = this.#opening.get(id) ?? this.#open(id).finally(() => this.#opening.delete(id));
    this.#opening.set(id, opening);
    return opening;
  }

  async #open(id: string): Promise<Classroom> {
    const changes = await this.#logs.changesFrom(id, 0);
    if (changes[0]?.step !== 0) throw this.#noClass();
    const room = this.#adopt(id, changes);
    this.#memory.noteOpening(room);
    return room;
  }

  #adopt(id: string, changes: readonly Stored<ClassChange>[]): Classroom {
    const announce = (room: Classroom): void => this.#memory.announce(room);
    const room = new Classroom(id, changes, { logs: this.#logs, settings: this.#settings, announce });
    return this.#memory.adopt(room, this.#logs);
  }

  #noClass(): Refusal {
    return new Refusal("no-table", why.noClass({ days: this.#settings.classKeepDays }));
  }
}
