import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { parseAccept } from "hono/utils/accept";
import { COMPRESSIBLE_CONTENT_TYPE_REGEX } from "hono/utils/compress";
import { getMimeType } from "hono/utils/mime";

type Bytes = Uint8Array<ArrayBuffer>;
type Encoding = "br" | "gzip" | "identity";

/** Vite puts a hash of the content into the name of each file in this folder. */
export function isHashed(path: string): boolean {
  return path.startsWith("/assets/");
}

/** One file of the web app, held in memory and compressed once. */
export class AppFile {
  readonly content: Bytes;
  readonly #path: string;
  readonly #type: string;
  readonly #hash: string;
  /** The smallest first. */
  readonly #bodies = new Map<Encoding, Bytes | Promise<Bytes>>();

  constructor(path: string, content: Bytes) {
    this.content = content;
    this.#path = path;
    this.#type = getMimeType(path) ?? "application/octet-stream";
    this.#hash = createHash("sha256").update(content).digest("base64url").slice(0, 22);
    if (COMPRESSIBLE_CONTENT_TYPE_REGEX.test(this.#type)) {
      this.#bodies.set("br", promisify(brotliCompress)(content));
      this.#bodies.set("gzip", promisify(gzip)(content, { level: 9 }));
    }
    this.#bodies.set("identity", content);
  }

  async response(acceptEncoding = ""): Promise<Response> {
    const encoding = preferred([...this.#bodies.keys()], acceptEncoding);
    const body = await (this.#bodies.get(encoding) ?? this.content);
    return new Response(body, {
      headers: {
        "Content-Type": this.#type,
        "Content-Length": String(body.length),
        "Cache-Control": isHashed(this.#path) ? "public, max-age=31536000, immutable" : "no-cache",
        ETag: `"${this.#hash}-${encoding}"`,
        ...(this.#bodies.size > 1 && { Vary: "Accept-Encoding" }),
        ...(encoding !== "identity" && { "Content-Encoding": encoding }),
      },
    });
  }
}

/** Between equal weights our order decides, as browsers list gzip before the smaller brotli. */
function preferred(offered: Encoding[], acceptEncoding: string): Encoding {
  const weights = new Map(parseAccept(acceptEncoding).map(({ type, q }) => [type.toLowerCase(), q]));
  const weight = (encoding: Encoding): number => weights.get(encoding) ?? weights.get("*") ?? 0;
  const accepted = offered.filter((encoding) => weight(encoding) > 0);
  return accepted.sort((a, b) => weight(b) - weight(a))[0] ?? "identity";
}
