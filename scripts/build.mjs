import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, relative } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { fail, ROOT, scratchFolder, succeeds, tool } from "./run.mjs";

const DIST = join(ROOT, "dist");
const STAMP = join(DIST, ".fingerprint");
const SETTINGS = /^(package|tsconfig).*\.json$|\.config\.ts$/;

/** Builds the command, the library and the web app into dist/, unless it holds just that build. */
export async function build({ force = false } = {}) {
  const settings = fs.readdirSync(ROOT).filter((name) => SETTINGS.test(name));
  const files = ["src", "scripts", ...settings].flatMap((source) => filesIn(join(ROOT, source)));
  const sources = fingerprint(files.filter((file) => !/\.test\.tsx?$|[\\/]compiled[\\/]/.test(file)));
  const stamp = () => `${sources} ${fingerprint(filesIn(DIST).filter((file) => file !== STAMP))}\n`;
  if (!force && fs.existsSync(STAMP) && fs.readFileSync(STAMP, "utf8") === stamp()) return;

  console.error("Building Sixfold…");
  // Its compiler may only just have been installed.
  (await import("./messages.mjs")).default();
  // Building aside leaves dist/ in working order for whatever is using it, even if the build fails.
  const aside = scratchFolder();
  const steps = [
    tool("typescript", "--project", "tsconfig.build.json", "--outDir", aside),
    tool("vite", "build", "--outDir", join(aside, "web"), "--emptyOutDir", "--logLevel", "warn"),
  ];
  if (!steps.every((step) => succeeds(step, { env: { NODE_ENV: "production" } }))) {
    fail("Sixfold could not be built. The cause is given above.");
  }
  precompress(join(aside, "web"));
  mirror(aside, DIST);
  fs.chmodSync(join(DIST, "cli.js"), 0o755);
  fs.writeFileSync(STAMP, stamp());
}

/** The server sends these as they are, as do static hosts that know the convention. */
function precompress(folder) {
  for (const file of filesIn(folder).filter((file) => /\.(html|js|css|svg|webmanifest)$/.test(file))) {
    const content = fs.readFileSync(file);
    fs.writeFileSync(`${file}.br`, brotliCompressSync(content));
    fs.writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  }
}

function filesIn(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  const names = fs.readdirSync(path).sort();
  return names.flatMap((name) => filesIn(join(path, name)));
}

/** By content, as a checkout or a copy gives files any time it likes. */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`\0${relative(ROOT, file)}\0`).update(fs.readFileSync(file));
  return hash.digest("hex");
}

/** Makes `to` hold what `from` holds, and touches only the files that differ. */
function mirror(from, to) {
  const wanted = new Map(filesIn(from).map((file) => [join(to, relative(from, file)), file]));
  for (const [target, source] of wanted) {
    const content = fs.readFileSync(source);
    if (fs.existsSync(target) && content.equals(fs.readFileSync(target))) continue;
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.writeFileSync(target, content);
  }
  for (const file of filesIn(to)) if (!wanted.has(file)) fs.rmSync(file, { force: true });
}
