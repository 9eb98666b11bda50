import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

const ROOT = join(import.meta.dirname, "src/web");
const PUBLIC = join(ROOT, "public");
const WORKER = "sw.js";

/** Tells the service worker which files make up this build. Any change to one makes it a new worker. */
function listBuild(): Plugin {
  return {
    name: "list-build",
    enforce: "post",
    generateBundle(_options, bundle) {
      const { [WORKER]: worker, "index.html": page, ...assets } = bundle;
      const script = Object.values(assets).find((file) => file.type === "chunk" && file.isEntry)?.fileName;
      if (worker?.type !== "chunk" || page?.type !== "asset" || !script)
        throw new Error("The build is incomplete.");

      const unhashed = readdirSync(PUBLIC).filter((name) => !name.startsWith("."));
      const files = [...Object.keys(assets), ...unhashed].sort();
      const hash = createHash("sha256").update(page.source).update(files.join());
      for (const name of unhashed) hash.update(readFileSync(join(PUBLIC, name)));
      const build = { id: hash.digest("hex").slice(0, 12), script, files };
      worker.code = `const BUILD=${JSON.stringify(build)};\n${worker.code}`;
    },
  };
}

export default defineConfig({
  root: ROOT,
  // Relative addresses let the folder work on any host, under any path.
  base: "./",
  plugins: [listBuild()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older targets would turn private fields into WeakMaps, which are larger and slower.
    target: ["chrome111", "firefox125", "safari16.4"],
    rolldownOptions: {
      input: { index: join(ROOT, "index.html"), sw: join(ROOT, "offline/worker/sw.ts") },
      output: { entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js") },
    },
  },
});
