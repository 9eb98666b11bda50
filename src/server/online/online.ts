import type { Server } from "node:http";
import { networkAddresses } from "../addresses.ts";
import { Classrooms } from "../classes/classrooms.ts";
import { boundTo } from "../listen.ts";
import { Rooms } from "../rooms/rooms.ts";
import { readSettings } from "../settings.ts";
import { locateDatabase } from "../store/locate.ts";
import { Store } from "../store/store.ts";
import { Upkeep } from "../store/upkeep.ts";
import { Gate } from "./gate.ts";
import { Memory } from "./memory.ts";

export interface OnlineOptions {
  database?: string;
  trustProxy?: boolean;
}

export interface Online {
  /** Whether a move could be stored now, and other servers' moves are heard of. */
  isWell(): Promise<boolean>;
  /** Waits for the server to have its port: the database may be that of an older Sixfold that was there first. */
  start(): Promise<void>;
  close(): Promise<void>;
}

/** Adds online play to a web server. */
export async function hostOnline(server: Server, options: OnlineOptions, env = process.env): Promise<Online> {
  const settings = readSettings(env);
  const named = options.database ?? (env.SIXFOLD_DATABASE || undefined);
  const database = await locateDatabase(named);
  const log = (line: string): void => console.error(line);
  const store = new Store(database, log);
  const memory = new Memory(settings, database.channel, log);
  const upkeep = new Upkeep(store, settings, () => memory.noteVisits());
  const rooms = new Rooms(store, settings, memory);
  const classrooms = new Classrooms(store, settings, memory);
  const trustProxy = options.trustProxy ?? false;
  const networks = (): string[] => networkAddresses(boundTo(server));
  const gate = new Gate(server, { rooms, classrooms, settings, trustProxy, networks, log });
  return {
    isWell: async () => !memory.isDeaf && store.isWell(),
    async start(): Promise<void> {
      // A database that nobody asked for must not stand between a player and local play.
      await store.open(named !== undefined);
      upkeep.start();
    },
    async close(): Promise<void> {
      await gate.close();
      await Promise.all([memory.stop(), upkeep.stop()]);
      await store.close();
    },
  };
}
