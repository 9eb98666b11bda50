import { defineConfig } from "vite";

export default defineConfig({
  root: "src/web",
  // Relative addresses let the folder work on any host, under any path.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Older targets would turn private fields into WeakMaps, which are larger and slower.
    target: ["chrome111", "firefox125", "safari16.4"],
  },
});
