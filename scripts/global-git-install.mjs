import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { installIn } from "./install.mjs";
import { ROOT, readJson, scratchFolder } from "./run.mjs";

/**
 * For `npm install -g git+…`, npm prepares a temporary clone with a second `npm install`, which
 * inherits the -g. That one sets aside the folder that the first is filling, and puts a link to the
 * clone in its place. The clone is then deleted, and a dead link is all that was installed.
 * This puts the folder back. It does nothing in any other kind of install.
 *
 * A package has no plainer way: npm runs that second install for any package with a `build` or
 * `prepare` script, and a global install reads no .npmrc of the project's. Delete this file once
 * test/package-git.test.ts passes without it.
 */
export function mendGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: inGitClone, npm_config_global_prefix: prefix } = process.env;
  if (!inGitClone || !prefix) return;
  const home = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "sixfold");
  if (!fs.existsSync(home) || !fs.lstatSync(home).isSymbolicLink()) return;
  if (fs.realpathSync(home) !== fs.realpathSync(ROOT)) return;

  const aside = fs.readdirSync(dirname(home)).find((name) => name.startsWith(".sixfold-"));
  if (!aside) return;
  fs.unlinkSync(home);
  fs.renameSync(join(dirname(home), aside), home);
  restoreDependencies(home);
}

/** The first npm went on unpacking meanwhile, so some files went into the clone and some nowhere. */
function restoreDependencies(home) {
  const spare = scratchFolder();
  const { dependencies } = readJson("package.json");
  fs.writeFileSync(join(spare, "package.json"), JSON.stringify({ dependencies }));
  installIn(spare);
  fs.cpSync(join(spare, "node_modules"), join(home, "node_modules"), {
    recursive: true,
    force: false,
    filter: (path) => ![".bin", ".package-lock.json"].includes(basename(path)),
  });
  fs.rmSync(join(ROOT, "node_modules"), { recursive: true, force: true });
}
