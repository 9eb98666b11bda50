/** The way to PostgreSQL: TLS, a network that fails, a pooler, and the steps of the manual. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { TLSSocket } from "node:tls";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findPostgres } from "../scripts/postgres.mjs";
import { optionalProgram } from "../scripts/programs.mjs";
import { locateDatabase } from "../src/server/store/locate.ts";
import { MIGRATIONS, migrate } from "../src/server/store/migrations.ts";
import { readAddress } from "../src/server/store/postgres.ts";
import { Store } from "../src/server/store/store.ts";
import { openClass } from "./class-client.ts";
import { eventually } from "./online-client.ts";
import { hosted, onPostgres, sql } from "./online-helpers.ts";
import { folderWith, start, WINDOWS } from "./serve-helpers.ts";

describe("an address, which is only read here", () => {
  /** What the driver would hand to TLS: `{}` verifies the certificate and its host. */
  const tlsOf = (address, env = {}) => new pg.Client(readAddress(address, env)).ssl;

  test.each([
    "db.example/x",
    "192.0.2.1/x",
    "[2001:db8::1]/x",
    "localhost.example/x",
    "127.0.0.1.example/x",
    "db.localhost/x",
    "localhost/x?host=db.example",
    "db.example/x?ssl=0",
    "db.example/x?sslmode=",
    "db.example/x?sslmode=prefer",
    "db.example/x?sslmode=require&uselibpqcompat=true",
    "db.example/x?sslrootcert=system",
    "localhost/x?sslrootcert=system",
    "localhost/x?sslmode=require",
  ])("%s takes verified TLS", (place) => {
    expect(tlsOf(`postgres://ann:hunter2@${place}`)).toEqual({});
  });

  test.each([
    "localhost/x",
    "127.0.0.1/x",
    "[::1]/x",
    "%2Ftmp/x",
    "/x?host=/tmp",
    "db.example/x?sslmode=disable",
  ])("%s takes none", (place) => {
    expect(tlsOf(`postgres://ann@${place}`)).toBe(false);
  });

  test("gets less only by asking", () => {
    expect(tlsOf("postgres://db.example/x?sslmode=no-verify")).toEqual({ rejectUnauthorized: false });
    expect(tlsOf("postgres://db.example/x", { PGSSLMODE: "disable" })).toBe(false);
    expect(tlsOf("postgres://db.example/x?sslmode=require", { PGSSLMODE: "disable" })).toEqual({});
  });

  test("names a certificate's file that is missing", () => {
    expect(() => readAddress("postgres://ann:hunter2@localhost/x?sslrootcert=missing.pem")).toThrow(
      /^(?!.*hunter2).*no such file.*missing\.pem/,
    );
  });
});

test.each([[["host=127.0.0.1 password=hunter2"]], [["host=127.0.0.1", "password=hunter2"]]])(
  "--database %j creates nothing, and prints no password",
  async (words) => {
    const cwd = folderWith({});
    const command = [process.execPath, join(process.cwd(), "dist/cli.js"), "--port", "0", "--no-open"];
    const result = await start([...command, "--database", ...words], { cwd }).ended;
    expect(result.status).toBe(2);
    expect(JSON.stringify(result)).not.toContain("hunter2");
    expect(readdirSync(cwd)).toEqual([]);
  },
);

onPostgres((store) => {
  /** Something on loopback between a server and its database. `link` joins the two ends of each connection. */
  async function behind(database, link) {
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(store.cluster.socket);
      for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
      link(near, far);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
      relay.close();
    });
    return database.replace(/@.*\//, `:hunter2@127.0.0.1:${relay.address().port}/`);
  }

  /** Whether a move could be stored there, and all that a server would log. */
  async function tryAt(place) {
    const lines = [];
    const tried = new Store(await locateDatabase(place), (line) => lines.push(line));
    onTestFinished(() => tried.close());
    return { isWell: await tried.isWell(), logged: lines.join() };
  }
  const failureAt = async (place) => (await tryAt(place)).logged;
  const WORKS = { isWell: true, logged: "" };

  test("a database without TLS is not used where TLS is due, and the way out is named", async () => {
    const place = await behind(await store.create(), (near, far) => near.pipe(far).pipe(near));
    expect(await failureAt(`${place}?sslmode=require`)).toMatch(
      /^(?!.*hunter2).*not support SSL.*sslmode=disable/,
    );
    expect(await tryAt(`${place}?sslmode=disable`)).toEqual(WORKS);
  });

  const openssl = optionalProgram("OpenSSL", ["openssl"], existsSync);
  test.skipIf(!openssl)(
    "a certificate counts only from a known authority, and for its own host",
    async () => {
      const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folderWith({}), name));
      const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
      execFileSync(openssl, [...request.split(" "), "-keyout", key, "-out", cert], { stdio: "ignore" });
      const place = await behind(await store.create(), async (near, far) => {
        await once(near, "data");
        near.write("S");
        const secure = new TLSSocket(near, {
          isServer: true,
          key: readFileSync(key),
          cert: readFileSync(cert),
        });
        secure
          .on("error", () => {})
          .pipe(far)
          .pipe(secure);
      });
      expect(await failureAt(`${place}?sslrootcert=system`)).toMatch(
        /self.signed.*sslrootcert=FILE.*sslmode=disable/,
      );
      expect(await failureAt(`${place}?sslrootcert=${cert}&host=localhost`)).toMatch(
        /does not match.*must name a host/,
      );
      expect(await tryAt(`${place}?sslrootcert=${cert}`)).toEqual(WORKS);
    },
  );

  /** A network that dies without a word, once the database has been sent this text. */
  async function dyingAt(database, text) {
    let die = () => {};
    const dead = new Promise((resolve) => (die = resolve));
    const place = await behind(database, (near, far) => {
      far.pipe(near);
      near.on("data", function pass(sent) {
        far.write(sent);
        if (!sent.includes(text)) return;
        near.off("data", pass);
        far.unpipe(near).once("data", die).resume();
      });
    });
    const cutOff = new Store(await locateDatabase(place), () => {});
    onTestFinished(() => cutOff.close());
    return { cutOff, dead };
  }

  test("a server that loses its network in mid-probe holds up no other's health", async () => {
    const database = await store.create();
    const other = new Store(await locateDatabase(database), () => {});
    onTestFinished(() => other.close());
    await other.open(true);
    const { cutOff, dead } = await dyingAt(database, "insert into sixfold_changes");
    cutOff.isWell();
    await dead;
    expect(await sql(database, "select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);
    expect(await other.isWell()).toBe(true);
  });

  test("a server that loses its network as it starts keeps no other from starting", async () => {
    const database = await store.create();
    const { cutOff, dead } = await dyingAt(database, "create table sixfold_tables");
    cutOff.open(true);
    await dead;
    await eventually(async () => (await tryAt(database)).isWell).toBe(true);
  });

  test("a server that gets no notifications says so, and is unwell until they arrive", async () => {
    let isPooling = true;
    let listening = null;
    // As in transaction mode, LISTEN succeeds and has no effect.
    const place = await behind(await store.create(), (near, far) => {
      far.pipe(near);
      near.on("data", (sent) => {
        const text = sent.toString("latin1");
        if (text.includes("listen sixfold")) listening = near;
        far.write(isPooling ? text.replace("listen sixfold", "listen nowhere") : text, "latin1");
      });
    });
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const { isWell } = await hosted(place);
    const afterHeartbeat = () => {
      vi.advanceTimersByTime(3000);
      return isWell();
    };
    await eventually(afterHeartbeat).toBe(false);
    expect(log).toHaveBeenCalledWith(expect.stringMatching(/notifications do not arrive.*transaction mode/));
    await eventually(() => listening).toBeTruthy();
    isPooling = false;
    listening.destroy();
    await eventually(afterHeartbeat).toBe(true);
    expect(log).toHaveBeenCalledWith(expect.stringMatching(/notifications arrive again/));
  });

  describe.skipIf(WINDOWS)("going back to an older version", () => {
    const manual = readFileSync(new URL("../docs/hosting.md", import.meta.url), "utf8");
    const [backUp, restore] = manual.match(/^(pg_dump|psql) .*/gm);
    const tablesOf = (database) =>
      sql(database, "select tablename from pg_tables where tablename like 'sixfold%' order by 1");

    /** Backs up a database of this version, upgrades and uses it, and restores the backup. */
    async function thereAndBack(version, commands) {
      const database = await store.create();
      const cwd = folderWith({});
      const PATH = findPostgres() + delimiter + process.env.PATH;
      const env = { PATH, PGHOST: dirname(store.cluster.socket), PGUSER: "sixfold" };
      const run = (command) =>
        execFileSync("sh", ["-c", command.replace(/sixfold$/, database.split("/").at(-1))], {
          cwd,
          env,
          stdio: "pipe",
        });
      const old = await locateDatabase(database);
      onTestFinished(() => old.close());
      await migrate(old, MIGRATIONS.slice(0, version));
      await old.query("insert into sixfold_tables values ('kept', ?)", [Date.now()]);
      const before = await tablesOf(database);
      const upgrade = async () => {
        const server = await hosted(database);
        await openClass(server.address);
        await server.stop();
      };
      run(commands[0]);
      await upgrade();
      run(commands[1]);
      await migrate(old, MIGRATIONS.slice(0, version));
      const after = await tablesOf(database);
      await upgrade();
      expect(await old.query("select id from sixfold_tables")).toEqual([{ id: "kept" }]);
      return { before, after };
    }

    test.each([1, 2])(
      "to %i by the manual leaves no table behind, and the next upgrade works",
      async (version) => {
        const { before, after } = await thereAndBack(version, [backUp, restore]);
        expect(after).toEqual(before);
      },
    );

    test("by a restore that leaves the newer tables does not stop the next upgrade", async () => {
      const commands = [
        "pg_dump --clean --if-exists --table='sixfold_*' -f copy.sql sixfold",
        "psql -f copy.sql sixfold",
      ];
      expect((await thereAndBack(1, commands)).after).toContainEqual({ tablename: "sixfold_classes" });
    });
  });
});
