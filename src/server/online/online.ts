import type { Server } from "node:http";
import { networkAddresses } from "../addresses.ts";
import { boundTo } from "../listen.ts";
import { Rooms } from "../rooms/rooms.ts";
import { readSettings } from "../settings.ts";
import { locateDatabase } from "../store/locate.ts";
import { Store } from "../store/store.ts";
import { Upkeep } from "../store/upkeep.ts";
import { Gate } from "./gate.ts";

export interface OnlineOptions {
  database?: string;
  trustProxy?: boolean;
}

export interface Online {
  /** Whether a move could be stored now, and other servers' moves are heard of. */
  isWell(): Promise<boolean>;
  /** Opens the database. Call it once the server has its port, or it could upgrade that of a running, older Sixfold. */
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
  const rooms = new Rooms(store, settings, log, database.channel);
  const upkeep = new Upkeep(store, settings, () => rooms.noteVisits());
  const trustProxy = options.trustProxy ?? false;
  const networks = (): string[] => networkAddresses(boundTo(server));
  const gate = new Gate(server, { rooms, settings, trustProxy, networks, log });
  return {
    isWell: async () => !rooms.isDeaf && store.isWell(),
    async start(): Promise<void> {
      // Only a database that the user named may stop the server. Local play does not need one.
      await store.open(named !== undefined);
      upkeep.start();
    },
    async close(): Promise<void> {
      await gate.close();
      await Promise.all([rooms.stop(), upkeep.stop()]);
      await store.close();
    },
  };
}
