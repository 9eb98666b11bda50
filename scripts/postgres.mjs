/** A private PostgreSQL for tests and benchmarks. It listens on nothing but a socket in its own folder. */
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { optionalProgram } from "./programs.mjs";

const DEBIAN = "/usr/lib/postgresql";
/** PostgreSQL refuses to run as root. */
const AS_ROOT = process.getuid?.() === 0;
const run = promisify(execFile);

/** The folder of PostgreSQL's programs, or undefined with a notice. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const debian = versions.map((version) => join(DEBIAN, version, "bin", "initdb"));
  const initdb = optionalProgram("PostgreSQL", [...debian, "initdb"]);
  return initdb && dirname(realpathSync(initdb));
}

/** `settings` are the server's, such as "fsync=off". */
export async function startPostgres(programs, settings = []) {
  const folder = mkdtempSync(join(tmpdir(), "sixfold-pg-"));
  const data = join(folder, "data");
  const call = (name, ...args) => {
    const command = [...(AS_ROOT ? ["runuser", "-u", "postgres", "--"] : []), join(programs, name), ...args];
    return run(command[0], command.slice(1), { cwd: folder, env: { ...process.env, LC_ALL: "C" } });
  };
  const options = ["listen_addresses=", `unix_socket_directories="${folder}"`, "port=5432", ...settings];
  const flags = options.map((option) => `-c ${option}`).join(" ");
  const start = () => call("pg_ctl", "start", "-D", data, "-l", join(folder, "log"), "-o", flags);
  const crash = () => call("pg_ctl", "stop", "-D", data, "-m", "immediate");

  if (AS_ROOT) await run("chown", ["postgres", folder]);
  await call("initdb", "-D", data, "--username=sixfold", "--auth=trust", "--encoding=UTF8", "--no-sync");
  await start();
  return {
    start,
    crash,
    socket: join(folder, ".s.PGSQL.5432"),
    addressOf: (database) => `postgres://sixfold@${encodeURIComponent(folder)}:5432/${database}`,
    async remove() {
      if (existsSync(join(data, "postmaster.pid"))) await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
