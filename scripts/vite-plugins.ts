import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

export const WORKER = "sw.js";
const PAGE = "index.html";
const BRIDGE = 'globalThis[Symbol.for("sixfold")]';

/**
 * Puts the first script and its styles into the page, so that a first visit takes one round trip
 * and not two. The script's own file stays, as a bridge through which later scripts share its modules.
 */
export function inlineFirstLoad(): Plugin {
  return lastOfAll("inline-first-load", (bundle) => {
    const { page, script } = firstLoadOf(bundle);
    const [stylesName = ""] = script.viteMetadata?.importedCss ?? [];
    const styles = bundle[stylesName];
    const [, body, exported] = /^(.*)export\{([^{}]*)\};?\s*$/s.exec(script.code) ?? [];
    if (styles?.type !== "asset" || !body || !exported || /<\/script|<!--/i.test(body)) {
      throw new Error("The first script is not of a shape that can go into the page.");
    }

    const shared = exported.split(",").map((pair) => pair.split(" as "));
    const fields = shared.map(([local, name = local]) => `${name}:${local}`);
    const code = `${fromPage(body)}${BRIDGE}={${fields}};`;
    // The minifier may name an export "in" or "do", which no variable can be called.
    const names = shared.map((pair) => pair.at(-1));
    script.code = `const{${names.map((n) => `${n}:_${n}`)}}=${BRIDGE};export{${names.map((n) => `_${n} as ${n}`)}};`;
    page.source = String(page.source)
      .replace(
        /<script type="module"[^>]*><\/script>/,
        `<link rel="modulepreload" href="./${script.fileName}"><script>${headStart(bundle)}</script>`,
      )
      .replace(
        /<link rel="stylesheet"[^>]*>/,
        () => `<style>${fromPage(String(styles.source).trim())}</style>`,
      )
      // Ahead of the notice for old browsers, which must not show while the script is on its way.
      .replace("<body>", () => `<body><script type="module">${code}</script>`);
    // Later scripts may still ask for it, and must not get the same rules twice.
    styles.source = "/* These styles are in the page. */";
  });
}

/** The module of a game's screens, whose routes begin with its folder's name, or that of Home. */
const FIRST_SCREEN = /\/web\/(?:games\/([^/]+)\/screens?|pages\/home\/home)\.tsx$/;

/** A script for the top of the page. It asks for the address's own files while the page is still arriving. */
function headStart(bundle: Rolldown.OutputBundle): string {
  const filesOf = (name: string): string[] => {
    const chunk = bundle[name];
    if (chunk?.type !== "chunk" || chunk.isEntry) return [];
    return [name, ...(chunk.viteMetadata?.importedCss ?? []), ...chunk.imports.flatMap(filesOf)];
  };
  const files: Record<string, string[]> = {};
  for (const chunk of Object.values(bundle)) {
    for (const id of chunk.type === "chunk" ? chunk.moduleIds : []) {
      const [screen, section = ""] = FIRST_SCREEN.exec(id) ?? [];
      if (screen) files[section] = [...new Set(filesOf(chunk.fileName))];
    }
  }
  return [
    `for(const href of new Map(${JSON.stringify(Object.entries(files))}).get(location.hash.split(/[/?]/)[1]??"")??[])`,
    'document.head.append(Object.assign(document.createElement("link"),{href,crossOrigin:""},',
    'href.endsWith("css")?{rel:"preload",as:"style"}:{rel:"modulepreload"}))',
  ].join("");
}

/** Tells the service worker which files make up this build. Any change to one makes it a new worker. */
export function listBuild(publicFolder: string): Plugin {
  return lastOfAll("list-build", (bundle) => {
    const { page, script } = firstLoadOf(bundle);
    const worker = bundle[WORKER];
    if (worker?.type !== "chunk") throw new Error("The build has no service worker.");

    const unhashed = readdirSync(publicFolder).filter((name) => !name.startsWith("."));
    const files = [
      ...Object.keys(bundle).filter((name) => name !== PAGE && name !== WORKER),
      ...unhashed,
    ].sort();
    const hash = createHash("sha256").update(page.source).update(files.join());
    for (const name of unhashed) hash.update(readFileSync(join(publicFolder, name)));
    const build = { id: hash.digest("hex").slice(0, 12), script: script.fileName, files };
    worker.code = `const BUILD=${JSON.stringify(build)};\n${worker.code}`;
  });
}

/** Runs once Vite itself has finished with the bundle. */
function lastOfAll(name: string, change: (bundle: Rolldown.OutputBundle) => void): Plugin {
  return { name, generateBundle: { order: "post", handler: (_options, bundle) => change(bundle) } };
}

function firstLoadOf(bundle: Rolldown.OutputBundle): {
  page: Rolldown.OutputAsset;
  script: Rolldown.OutputChunk;
} {
  const page = bundle[PAGE];
  const script = Object.values(bundle).find(
    (file) => file.type === "chunk" && file.isEntry && file.fileName !== WORKER,
  );
  if (page?.type !== "asset" || script?.type !== "chunk") throw new Error("The build has no page.");
  return { page, script };
}

/** Makes the addresses of hashed files relative to the page instead of to assets/. */
function fromPage(code: string): string {
  return code.replace(/\.\/(?=[\w.-]+-[\w-]{8}\.(?:js|css|woff2)\b)/g, "./assets/");
}
