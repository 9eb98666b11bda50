import { join } from "node:path";
import { defineConfig } from "vite";
import { inlineFirstLoad, listBuild, WORKER } from "./scripts/vite-plugins.ts";

const ROOT = join(import.meta.dirname, "src/web");

export default defineConfig({
  root: ROOT,
  // Relative addresses let the folder work on any host, under any path.
  base: "./",
  plugins: [inlineFirstLoad(), listBuild(join(ROOT, "public"))],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older targets would turn private fields into WeakMaps, which are larger and slower.
    // index.html names these browsers, and main.tsx checks for them.
    target: ["chrome111", "firefox125", "safari16.4"],
    rolldownOptions: {
      input: { index: join(ROOT, "index.html"), sw: join(ROOT, "offline/worker/sw.ts") },
      output: { entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js") },
    },
  },
});
