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

/** The smallest first. */
const ENCODERS: Record<Encoding, (content: Bytes) => Promise<Bytes>> = {
  br: (content) => promisify(brotliCompress)(content),
  gzip: (content) => promisify(gzip)(content, { level: 9 }),
  identity: async (content) => content,
};

/** One file of the web app. It is compressed when first asked for, as all at once would take much memory. */
export class AppFile {
  readonly content: Bytes;
  readonly #path: string;
  readonly #type: string;
  readonly #hash: string;
  readonly #encodings: Encoding[];
  readonly #bodies: Partial<Record<Encoding, Promise<Bytes>>> = {};

  constructor(path: string, content: Bytes) {
    this.content = content;
    this.#path = path;
    this.#type = getMimeType(path) ?? "application/octet-stream";
    this.#hash = createHash("sha256").update(content).digest("base64url").slice(0, 22);
    const isCompressible = COMPRESSIBLE_CONTENT_TYPE_REGEX.test(this.#type);
    this.#encodings = isCompressible ? (Object.keys(ENCODERS) as Encoding[]) : ["identity"];
  }

  async response(acceptEncoding = ""): Promise<Response> {
    const encoding = preferred(this.#encodings, acceptEncoding);
    this.#bodies[encoding] ??= ENCODERS[encoding](this.content);
    const body = await this.#bodies[encoding];
    return new Response(body, {
      headers: {
        "Content-Type": this.#type,
        "Content-Length": String(body.length),
        "Cache-Control": isHashed(this.#path) ? "public, max-age=31536000, immutable" : "no-cache",
        ETag: `"${this.#hash}-${encoding}"`,
        ...(this.#encodings.length > 1 && { Vary: "Accept-Encoding" }),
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
