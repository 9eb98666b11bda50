/** A page as a host would serve it, behind the relay: Sixfold by `sixfold serve`, and all with brotli. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { getMimeType } from "hono/utils/mime";
import { ROOT, scratchFolder } from "../../scripts/run.mjs";
import { relay } from "./relay.mjs";
import { compressedFiles } from "./slow-server.mjs";

export async function relayedServer(page) {
  const host = await (page.isSixfold ? sixfoldServe() : plainHost(page.folder));
  const line = await relay(host.port);
  return {
    url: line.url,
    close() {
      line.close();
      host.close();
    },
  };
}

async function sixfoldServe() {
  const child = spawn(process.execPath, [join(ROOT, "dist/cli.js"), "serve", "--port", "0", "--no-open"], {
    env: { ...process.env, SIXFOLD_DATABASE: join(scratchFolder(), "tables.db") },
    stdio: ["ignore", "pipe", "ignore"],
  });
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return { port: Number(new URL(address).port), close: () => child.kill() };
  }
  throw new Error("`sixfold serve` ended without giving its address.");
}

async function plainHost(folder) {
  const files = compressedFiles(folder);
  const server = createServer(({ url }, response) => {
    const path = url === "/" ? "/index.html" : url.split("?")[0];
    if (!files.has(path)) return void response.writeHead(404).end();
    response.setHeader("Content-Type", getMimeType(path) ?? "application/octet-stream");
    // The kindest case for a repeat visit: it asks the host nothing.
    response.setHeader("Cache-Control", "max-age=86400");
    response.setHeader("Content-Encoding", "br").end(files.get(path));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => server.close().closeAllConnections() };
}
