import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { minifySync, type Plugin, type Rolldown } from "vite";
import { LANGUAGE_FILE } from "./language-files.ts";

export const WORKER = "sw.js";
const PAGE = "index.html";
/** Has Chrome compile the page's script while the screen's is on its way, and not a function at a time after it. */
const COMPILE_AT_ONCE = "//# allFunctionsCalledOnLoad\n";
/** Screens that a visit often starts at, by their address. A game's is its folder's path. */
const FIRST_SCREENS: [RegExp, string][] = [
  [/.*\/web\/games\/(.+)\/screen\.tsx$/, "$1"],
  [/.*\/web\/pages\/home\/home\.tsx$/, ""],
];

/**
 * Puts each script's styles inside it: one file packs smaller than two, and never shows undressed.
 * That leaves no work for Vite's own loader of styles, which would be in every first load.
 */
export function stylesInScripts(): Plugin {
  return {
    ...lastOfAll("styles-in-scripts", (bundle) => {
      for (const chunk of chunksOf(bundle).filter(({ isEntry }) => !isEntry)) {
        const css = stylesOf(bundle, chunk);
        const adopt = `{let s=new CSSStyleSheet;s.replaceSync(${JSON.stringify(css)});document.adoptedStyleSheets.push(s)}`;
        if (css) chunk.code = adopt + chunk.code;
      }
    }),
    configResolved({ plugins }): void {
      const kept = plugins.filter(({ name }) => !name.includes("import-analysis"));
      (plugins as Plugin[]).splice(0, plugins.length, ...kept);
    },
  };
}

/** Copies the bundler's few bytes of helpers into each script that uses them. As a file, they cost every visit a request. */
export function helpersInScripts(): Plugin {
  return lastOfAll("helpers-in-scripts", (bundle) => {
    const helpers = chunksOf(bundle).find(({ name }) => name === "rolldown-runtime");
    if (!helpers) return;
    const [body, exported] = partsOf(helpers);
    const given = exported.map(([local, as]) => `${as}:${local}`);
    for (const chunk of chunksOf(bundle)) {
      replaceImport(chunk, helpers, `(()=>{${body}return{${given}}})()`, (name) => name);
    }
    delete bundle[helpers.fileName];
  });
}

/**
 * Puts the first script and its styles into the page, which saves a round trip.
 * A script in a page cannot be imported, so it leaves what later scripts need of it in a global.
 */
export function inlineFirstLoad(): Plugin {
  return lastOfAll("inline-first-load", (bundle) => {
    const { page, script } = firstLoadOf(bundle);
    const [body, pairs] = partsOf(script);
    if (/<\/script|<!--/i.test(body))
      throw new Error("The first script would end its own element in the page.");

    const name = basename(script.fileName);
    const shared = `self["${name}"]`;
    // A list packs smaller than an object with a name for each.
    const placeOf = (wanted: string): number => pairs.findIndex(([, as]) => as === wanted);
    for (const chunk of chunksOf(bundle)) replaceImport(chunk, script, shared, placeOf);

    // Without exports, its names can be shortened further.
    const whole = `${fromPage(body)}${shared}=[${pairs.map(([local]) => local)}];`;
    const { code } = minifySync(name, whole, { module: true, mangle: { toplevel: true } });
    page.source = String(page.source)
      .replace(/<script type="module"[^>]*><\/script>/, () => `<script>${headStart(bundle)}</script>`)
      .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${fromPage(stylesOf(bundle, script))}</style>`)
      // Ahead of the notice for old browsers, which must not show while the script is on its way.
      .replace(/^\s+/gm, "")
      .replace("<body>", () => `<body><script type="module">${COMPILE_AT_ONCE}${code}</script>`);
  });
}

/** A script's code without its exports, and each export's own and public name. */
function partsOf({ code, fileName }: Rolldown.OutputChunk): [string, [string, string][]] {
  const [, body, exported] = /^(.*)export\{([^{}]*)\};?\s*$/s.exec(code) ?? [];
  if (!body || !exported) throw new Error(`${fileName} does not end with its exports.`);
  return [body, exported.split(",").map(namesIn)];
}

/** Has `chunk` take from the value `source` what it imported from the file `gone`. */
function replaceImport(
  chunk: Rolldown.OutputChunk,
  gone: Rolldown.OutputChunk,
  source: string,
  keyOf: (name: string) => string | number,
): void {
  const name = basename(gone.fileName);
  const taken = (list: string): string[] =>
    list
      .split(",")
      .map(namesIn)
      .map(([name, local]) => `${keyOf(name)}:${local}`);
  chunk.code = chunk.code.replace(
    new RegExp(`import(?:\\{([^{}]*)\\}from)?"\\./${name}";`, "g"),
    (_, list?: string) => (list ? `const{${taken(list)}}=${source};` : ""),
  );
  if (chunk.code.includes(`./${name}`)) throw new Error(`${chunk.fileName} still needs ${name}.`);
}

/** The two names in "a as b". */
function namesIn(clause: string): [string, string] {
  const [first = "", second = first] = clause.split(" as ");
  return [first, second];
}

/** A script for the top of the page. It asks for the address's own files while the page is still arriving. */
function headStart(bundle: Rolldown.OutputBundle): string {
  const filesOf = (name: string): string[] => {
    const chunk = bundle[name];
    return chunk?.type !== "chunk" || chunk.isEntry ? [] : [name, ...chunk.imports.flatMap(filesOf)];
  };
  const homes = new Map(
    chunksOf(bundle).flatMap(({ moduleIds, fileName }) => moduleIds.map((id) => [id, fileName] as const)),
  );
  const withTable = (screen: string): string[] =>
    [screen, posix.join(screen, "../table.tsx")].flatMap((id) => filesOf(homes.get(id) ?? ""));
  const files = FIRST_SCREENS.flatMap(([screen, section]) =>
    [...homes.keys()]
      .filter((id) => screen.test(id))
      .map((id) => [id.replace(screen, section), [...new Set(withTable(id))]]),
  );
  return [
    `new Map(${JSON.stringify(files)}).get(location.hash.replace(/^#\\/?|\\?.*/g,""))?.forEach(href=>`,
    'document.head.append(Object.assign(document.createElement("link"),{href,rel:"modulepreload"})))',
  ].join("");
}

/** Tells the service worker which files make up this build. Any change to one makes it a new worker. */
export function listBuild(publicFolder: string): Plugin {
  return lastOfAll("list-build", (bundle) => {
    const { page, script } = firstLoadOf(bundle);
    const worker = bundle[WORKER];
    if (worker?.type !== "chunk") throw new Error("The build has no service worker.");

    // These are inside the page and the scripts by now.
    for (const name of Object.keys(bundle)) {
      if (name === script.fileName || name.endsWith(".css")) delete bundle[name];
    }
    const unhashed = readdirSync(publicFolder).filter((name) => !name.startsWith("."));
    const files = [
      ...Object.keys(bundle).filter((name) => name !== PAGE && name !== WORKER),
      ...unhashed,
    ].sort();
    const hash = createHash("sha256").update(page.source).update(files.join());
    for (const name of unhashed) hash.update(readFileSync(join(publicFolder, name)));
    const build = {
      id: hash.digest("hex").slice(0, 12),
      script: basename(script.fileName),
      files: files.filter((name) => !LANGUAGE_FILE.test(name)),
      languages: files.filter((name) => LANGUAGE_FILE.test(name)),
    };
    worker.code = `const BUILD=${JSON.stringify(build)};\n${worker.code}`;
  });
}

/** Runs once Vite itself has finished with the bundle. */
function lastOfAll(name: string, change: (bundle: Rolldown.OutputBundle) => void): Plugin {
  return { name, generateBundle: { order: "post", handler: (_options, bundle) => change(bundle) } };
}

function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === "chunk");
}

function stylesOf(bundle: Rolldown.OutputBundle, { viteMetadata }: Rolldown.OutputChunk): string {
  const files = [...(viteMetadata?.importedCss ?? [])].map((name) => bundle[name] as Rolldown.OutputAsset);
  return files.map(({ source }) => String(source).trim()).join("");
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
