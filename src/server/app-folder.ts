import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { AppFile, isHashed } from "./app-file.ts";

/** Files by their path in a URL. */
type Build = Map<string, AppFile>;

export const PAGE = "/index.html";

/** A page that was opened before an upgrade may still ask for the hashed files of its own build. */
const BUILDS_KEPT = 5;

/**
 * The built web app, read whole into memory. A request's path is only ever a key of a map, so it
 * cannot lead out of the folder. A new build in the folder takes over once it is complete.
 */
export class AppFolder {
  readonly #folder: string;
  /** The newest first. */
  #builds: Build[] = [];
  #fingerprint = "";

  constructor(folder: string) {
    this.#folder = folder;
    this.#refresh();
    if (this.#builds.length === 0) {
      throw new Error(`The web app in ${folder} is missing or incomplete. Build or install Sixfold again.`);
    }
  }

  /** The newest build's page. */
  get page(): AppFile {
    return this.#builds[0]?.get(PAGE) as AppFile;
  }

  find(path: string): AppFile | undefined {
    const known = isHashed(path) && this.#builds.find((build) => build.has(path));
    if (known) return known.get(path);
    this.#refresh();
    return this.#builds[0]?.get(path);
  }

  #refresh(): void {
    try {
      const paths = pathsIn(this.#folder);
      const fingerprint = paths.map((path) => `${path} ${versionOf(join(this.#folder, path))}`).join("\n");
      if (fingerprint === this.#fingerprint) return;
      const build: Build = new Map(paths.map((path) => [path, this.#read(path)]));
      this.#fingerprint = fingerprint;
      if (isComplete(build)) this.#adopt(build);
    } catch {
      // The folder is being replaced. The last build serves until the next look.
    }
  }

  #read(path: string): AppFile {
    const content = readFileSync(join(this.#folder, path));
    const before = this.#builds[0]?.get(path);
    return before && content.equals(before.content) ? before : new AppFile(path, content);
  }

  #adopt(build: Build): void {
    const others = this.#builds.filter((earlier) => earlier.get(PAGE) !== build.get(PAGE));
    this.#builds = [build, ...others].slice(0, BUILDS_KEPT);
  }
}

/** Leaves out hidden files, and links, which could lead anywhere. */
function pathsIn(folder: string, inside = ""): string[] {
  return readdirSync(join(folder, inside), { withFileTypes: true }).flatMap((entry) => {
    const path = `${inside}/${entry.name}`;
    if (entry.name.startsWith(".")) return [];
    if (entry.isDirectory()) return pathsIn(folder, path);
    return entry.isFile() ? [path] : [];
  });
}

/** npm gives all files of a package one fixed `mtime`, so an upgrade shows only in the other three. */
function versionOf(file: string): string {
  const { ino, size, ctimeMs, mtimeMs } = statSync(file);
  return `${ino} ${size} ${ctimeMs} ${mtimeMs}`;
}

/** Whether the page is there, with all the hashed files that it names. */
function isComplete(build: Build): boolean {
  const page = new TextDecoder().decode(build.get(PAGE)?.content);
  const named = [...page.matchAll(/"(?:\.?\/)?(assets\/[^"?#]+)/g)].map(([, path]) => `/${path}`);
  return [PAGE, ...named].every((path) => build.get(path)?.content.length);
}
