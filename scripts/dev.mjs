/** `npm run dev`: the app with hot reload, in front of a real server for online play. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { build } from "./build.mjs";
import { install } from "./install.mjs";
import { fail, ROOT } from "./run.mjs";

install();
await build();

// Its tables are kept apart from the user's own.
const database = join(ROOT, "node_modules/.cache/sixfold/tables.db");
const serve = ["serve", "--port", "0", "--no-open", "--database", database];
const server = spawn(process.execPath, [join(ROOT, "dist/cli.js"), ...serve], {
  stdio: ["ignore", "pipe", "ignore"],
});
server.on("exit", () => fail("The server has stopped. `npm start` would say why."));
process.on("exit", () => server.kill());
const [line] = await once(createInterface(server.stdout), "line");
const [target] = /http:\S+/.exec(line);

const { createServer } = await import("vite");
const vite = await createServer({
  configFile: join(ROOT, "vite.config.ts"),
  server: { proxy: { "/health": { target }, "/online": { target, ws: true } } },
});
await vite.listen();
vite.printUrls();
