/** Servers and databases that last for one test. */
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { findPostgres, startPostgres } from "../scripts/postgres.mjs";
import { close } from "../src/server/listen.ts";
import { hostOnline } from "../src/server/online/online.ts";
import { locateDatabase } from "../src/server/store/locate.ts";
import { newId } from "../src/table/save.ts";
import { folderWith, start } from "./serve-helpers.ts";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Tests press faster than people do. */
const BRISK = { SIXFOLD_MESSAGES_PER_SECOND: "100000" };

export const sqlite = { isShared: false, create: async () => join(folderWith({}), "tables.db") };

/** Tests on a PostgreSQL of their own, or skipped without one. */
export function onPostgres(suite) {
  const programs = findPostgres();
  describe.skipIf(!programs)("on PostgreSQL", () => {
    const store = {
      isShared: true,
      async create() {
        const name = `t${newId()}`;
        await sql(store.cluster.addressOf("postgres"), `create database ${name}`);
        return store.cluster.addressOf(name);
      },
    };
    beforeAll(async () => {
      store.cluster = await startPostgres(programs, ["fsync=off"]);
    });
    afterAll(() => store.cluster?.remove());
    suite(store);
  });
}

export function onBothStores(suite) {
  describe("on SQLite", () => suite(sqlite));
  onPostgres(suite);
}

export async function sql(place, statement, values) {
  const database = await locateDatabase(place);
  try {
    return await database.query(statement, values);
  } finally {
    await database.close();
  }
}

/** As if a server had run on each of so many days before today. */
export function ranFor(place, days) {
  const today = Math.floor(Date.now() / 86_400_000);
  const rows = Array.from({ length: days }, (_, n) => `(${today - 1 - n})`);
  return sql(place, `insert into sixfold_days values ${rows} on conflict do nothing`);
}

/** Online play in this process, which is quick to start. */
export async function hosted(database, env = {}, options = {}) {
  const server = createServer();
  const online = await hostOnline(server, { database, ...options }, { ...BRISK, ...env });
  await once(server.listen(0, "127.0.0.1"), "listening");
  let stopped = null;
  const stop = () => (stopped ??= Promise.all([online.close(), close(server)]));
  onTestFinished(stop);
  await online.start();
  return { address: `http://127.0.0.1:${server.address().port}/`, server, stop, isWell: online.isWell };
}

/** Where a host and a guest play: on two servers, if the store allows it. */
export async function addressesOn(store, env = {}) {
  const database = await store.create();
  const { address } = await hosted(database, env);
  return [address, store.isShared ? (await hosted(database, env)).address : address];
}

/** The built command, as a process. */
export function serve(flags, env = {}) {
  return start([process.execPath, CLI, "serve", "--port", "0", "--no-open", ...flags], {
    env: { ...process.env, ...BRISK, ...env },
  });
}

export async function healthOf(address) {
  return (await fetch(new URL("health", address))).status;
}
