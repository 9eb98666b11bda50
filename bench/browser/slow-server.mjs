/** Serves a folder with brotli over a slow line. Slowing the server slows a page's workers too. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { getMimeType } from "hono/utils/mime";
import { BYTES_PER_MS, PACKET_BYTES, ROUND_TRIP_MS } from "./relay.mjs";

/** Brotli's best takes minutes for the megabytes of a 3D engine. */
const LARGE_BYTES = 500_000;

/**
 * Gives the `url`, a way to `close`, and what was `sent`: each file's `bytes`, and the round
 * `trip` that it came in. A request that `withholds` picks is never answered.
 */
export async function slowServer(folder, withholds = () => false) {
  const files = compressedFiles(folder);
  const sent = [];
  let lineFreeAt = 0;

  const server = createServer(async (request, response) => {
    if (withholds(request)) return;
    const path = request.url === "/" ? "/index.html" : request.url.split("?")[0];
    const body = files.get(path);
    // Whatever has begun to arrive may have caused this request.
    const trip = 1 + Math.max(0, ...sent.map((file) => file.trip));
    const answerAt = performance.now() + ROUND_TRIP_MS;
    await sleep(ROUND_TRIP_MS);
    sent.push({ trip, bytes: body?.length ?? 0 });
    if (!body) return void response.writeHead(404).end();

    response.writeHead(200, {
      "Content-Type": getMimeType(path) ?? "application/octet-stream",
      "Content-Length": body.length,
      "Content-Encoding": "br",
    });
    // All answers share the one line, a packet at a time.
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      lineFreeAt = Math.max(lineFreeAt, answerAt) + packet.length / BYTES_PER_MS;
      const wait = lineFreeAt - performance.now();
      if (wait > 0) await sleep(wait);
      response.write(packet);
    }
    response.end();
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    sent,
    close: () => server.close().closeAllConnections(),
  };
}

/** A folder's files, by their paths in a URL. */
export function compressedFiles(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return new Map(
    names.map((name) => [`/${name.replaceAll("\\", "/")}`, brotli(readFileSync(join(folder, name)))]),
  );
}

function brotli(content) {
  const quality = content.length > LARGE_BYTES ? 9 : constants.BROTLI_MAX_QUALITY;
  return brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
}
