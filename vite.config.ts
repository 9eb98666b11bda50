import { join } from "node:path";
import { defineConfig } from "vite";
import { gameChunks, messagesWhereSaid } from "./scripts/game-chunks.ts";
import { languageFiles } from "./scripts/language-files.ts";
import {
  helpersInScripts,
  inlineFirstLoad,
  listBuild,
  stylesInScripts,
  WORKER,
} from "./scripts/vite-plugins.ts";

const ROOT = join(import.meta.dirname, "src/web");

export default defineConfig({
  root: ROOT,
  // Relative addresses let the folder work on any host, under any path.
  base: "./",
  plugins: [
    messagesWhereSaid(),
    stylesInScripts(),
    helpersInScripts(),
    inlineFirstLoad(),
    languageFiles(),
    listBuild(join(ROOT, "public")),
  ],
  // Plain calls of `h` pack smaller than the automatic runtime's objects of children.
  oxc: {
    jsx: { runtime: "classic", pragma: "$h", pragmaFrag: "$Fragment" },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    // Older targets would turn private fields into WeakMaps, which are larger and slower.
    // index.html names these browsers, and main.tsx checks for them.
    target: ["chrome111", "firefox125", "safari16.4"],
    rolldownOptions: {
      // On a slow machine it would greet a newcomer with a table of timings.
      checks: { bundlerTimings: false },
      transform: { inject: { $h: ["preact", "h"], $Fragment: ["preact", "Fragment"] } },
      input: { index: join(ROOT, "index.html"), sw: join(ROOT, "offline/worker/sw.ts") },
      output: {
        generatedCode: { symbols: false },
        codeSplitting: {
          groups: [
            { debugName: "games", name: gameChunks(join(ROOT, "..")), includeDependenciesRecursively: false },
          ],
        },
        entryFileNames: ({ name }) => (name === "sw" ? WORKER : "assets/[name]-[hash].js"),
      },
    },
  },
});
