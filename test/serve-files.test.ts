import { createHash } from "node:crypto";
import { rmSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { getRequestListener } from "@hono/node-server";
import { describe, expect, test } from "vitest";
import { serverApp } from "../src/server/app.ts";
import { ask, folderWith, listening, WINDOWS, write } from "./serve-helpers.ts";

const page = (build) => `<!doctype html><script type="module" src="./assets/app-${build}.js"></script>`;
const script = (build) => `console.log("${build}");\n`.repeat(100);
const build = (name) => ({
  "index.html": page(name),
  "index.html.br": brotliCompressSync(page(name)),
  [`assets/app-${name}.js`]: script(name),
  [`assets/app-${name}.js.br`]: brotliCompressSync(script(name)),
  [`assets/app-${name}.js.gz`]: gzipSync(script(name)),
});
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const SCRIPT = "/assets/app-one.js";

async function served(files = {}) {
  const outside = folderWith({ "secret.txt": "SECRET", "web-private/secret.txt": "SECRET" });
  const folder = write(join(outside, "web"), { ...build("one"), ...files });
  const port = await listening(getRequestListener(serverApp(folder, async () => true).fetch));
  return { outside, folder, get: (...request) => ask(port, ...request) };
}

describe("a file", () => {
  test.each([
    ["index.html", "text/html; charset=utf-8", "no-cache"],
    ["sw.js", "text/javascript; charset=utf-8", "no-cache"],
    ["manifest.webmanifest", "application/manifest+json", "no-cache"],
    ["icon.svg", "image/svg+xml; charset=utf-8", "no-cache"],
    ["dé à six.png", "image/png", "no-cache"],
    ["unknown.kind", "application/octet-stream", "no-cache"],
    ["assets/look-1a2B.css", "text/css; charset=utf-8", "public, max-age=31536000, immutable"],
    ["assets/font-1a2B.woff2", "font/woff2", "public, max-age=31536000, immutable"],
  ])("%s is %s, and cached as %s", async (name, type, caching) => {
    const { get } = await served({ [name]: "content" });
    expect(await get(encodeURI(`/${name}`))).toMatchObject({
      status: 200,
      text: "content",
      headers: { "content-type": type, "cache-control": caching },
    });
  });

  test("the root is the page, whatever the query", async () => {
    const { get } = await served();
    expect((await get("/?from=chat")).text).toBe(page("one"));
  });

  test.each(["/nothing", "/assets/gone.js", "/assets", "/assets/"])("%s is a 404 to forget", async (path) => {
    const { get } = await served();
    expect(await get(path)).toMatchObject({ status: 404, headers: { "cache-control": "no-store" } });
  });

  test("HEAD gives the headers of GET, and other methods are refused", async () => {
    const { get } = await served();
    const [full, head] = await Promise.all(
      ["GET", "HEAD"].map((method) => get(SCRIPT, { "Accept-Encoding": "br" }, method)),
    );
    const { date, etag, ...headers } = full.headers;
    expect(head).toMatchObject({ status: 200, text: "", headers });
    expect(await get("/", {}, "POST")).toMatchObject({ status: 405, headers: { allow: "GET, HEAD" } });
  });

  test("a copy that is still good is not sent again", async () => {
    const { get } = await served();
    const { etag } = (await get("/", { "Accept-Encoding": "br" })).headers;
    for (const tags of [etag, `W/${etag}`, `"other", ${etag}`]) {
      expect(await get("/", { "Accept-Encoding": "br", "If-None-Match": tags })).toMatchObject({
        status: 304,
        text: "",
        headers: { etag, vary: "Accept-Encoding", "cache-control": "no-cache" },
      });
    }
    expect((await get("/", { "Accept-Encoding": "gzip", "If-None-Match": etag })).status).toBe(200);
  });
});

describe("a path that names no file", () => {
  /** Where a link leads from there, for a browser behind a proxy that strips /dice. */
  const from = (path, link) => new URL(link, `https://example.test/dice${path}`).href;

  test.each([
    ["/%23/table/a-B_9", "#/table/a-B_9"],
    ["/%23%2Ftable%2fID", "#/table/ID"],
    ["/%2523%252Ftable%252FID", "#/table/ID"],
    ["/index.html%23/table/ID", "#/table/ID"],
    ["/%23table/ID", "#/table/ID"],
    ["/table/ID", "#/table/ID"],
    ["//table/ID", "#/table/ID"],
    ["/%23/table/ID).", "#/table/ID"],
    ["/%23/table/ID%E2%80%9D?from=chat", "#/table/ID?from=chat"],
    ["/%23/table/ID%0D%0ASet-Cookie:a", "#/table/ID"],
    ["/%23/unique-six/race?seed=a%26b", "#/unique-six/race?seed=a%26b"],
    ["/%23%2Fdice-roller%3Fseed%3Dx%26dice%3D2", "#/dice-roller?seed=x&dice=2"],
    ["/%23/", "#/"],
  ])("%s leads to %s", async (path, route) => {
    const { status, headers } = await (await served()).get(path);
    expect(status).toBe(302);
    expect(from(path, headers.location)).toBe(`https://example.test/dice/${route}`);
  });

  test.each(["/nothing", "/table/", "/a/b/c/", "/a%2Fb/<b>"])(
    "%s gets a page with a way home",
    async (path) => {
      const { status, headers, text } = await (await served()).get(path);
      expect([status, headers["content-type"]]).toEqual([404, expect.stringContaining("text/html")]);
      expect(from(path, /<a href="(.*?)">/.exec(text)[1])).toBe("https://example.test/dice/");
      expect(headers["content-security-policy"]).toContain(hash(/<style>(.*)<\/style>/s.exec(text)[1]));
    },
  );
});

describe("compression", () => {
  test.each([
    ["gzip, deflate, br, zstd", "br"],
    ["gzip, deflate", "gzip"],
    ["br;q=0, gzip", "gzip"],
    ["gzip;q=0, br;q=0", undefined],
    ["zstd", undefined],
    [";;,=", undefined],
    ["", undefined],
  ])("Accept-Encoding %j gets %s", async (accepted, encoding) => {
    const { get } = await served();
    const { headers, body } = await get(SCRIPT, { "Accept-Encoding": accepted });
    expect(headers["content-encoding"]).toBe(encoding);
    expect(headers).toMatchObject({ vary: "Accept-Encoding", "content-length": String(body.length) });
    const decode = { br: brotliDecompressSync, gzip: gunzipSync }[encoding] ?? String;
    expect(String(decode(body))).toBe(script("one"));
  });

  test("a font, which is compressed already, goes byte for byte", async () => {
    const font = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const { get } = await served({ "assets/font.woff2": font });
    expect((await get("/assets/font.woff2", { "Accept-Encoding": "br, gzip" })).body).toEqual(font);
  });
});

describe("safety", () => {
  test.each(["/", SCRIPT, "/health", "/nothing"])(
    "%s has a strict policy that plain HTTP can keep",
    async (path) => {
      const { headers } = await (await served()).get(path);
      const policy = headers["content-security-policy"];
      expect(policy.split("; ")).toEqual(
        expect.arrayContaining(["default-src 'self'", "script-src 'self'", "frame-ancestors 'none'"]),
      );
      expect(policy).not.toMatch(/unsafe|\*|upgrade-insecure/);
      expect(headers).toMatchObject({
        "x-content-type-options": "nosniff",
        "referrer-policy": "no-referrer",
      });
      expect(headers).not.toHaveProperty("strict-transport-security");
    },
  );

  test("no path leads out of the folder, or to a hidden file", async () => {
    const { get, outside } = await served({ ".env": "SECRET" });
    const ups = ["../", "%2e%2e/", "..%2f", "%2e%2e%2f", "%252e%252e%252f", "..\\", "..%5c", "%c0%ae%c0%ae/"];
    const paths = [
      ...ups.flatMap((up) => [
        `/${up}secret.txt`,
        `/assets/${up}${up}secret.txt`,
        `/${up}web-private/secret.txt`,
      ]),
      `/${encodeURI(join(outside, "secret.txt"))}`,
      ...["/.env", "/%2eenv", "/index.html%00", "/%", "/%ff", "/__proto__", `/${"a".repeat(5000)}`],
    ];
    for (const path of paths) expect([400, 404], path).toContain((await get(path)).status);
    expect((await get("/")).status).toBe(200);
  });

  test("links are not followed", async () => {
    const { get, outside, folder } = await served();
    symlinkSync(outside, join(folder, "up"), "junction");
    // Windows lets only administrators link to a file.
    if (!WINDOWS) symlinkSync(join(outside, "secret.txt"), join(folder, "link.txt"));
    write(folder, { "plain.txt": "plain" });
    expect((await get("/plain.txt")).status).toBe(200);
    for (const path of ["/up/secret.txt", "/link.txt"]) expect((await get(path)).status).toBe(404);
  });
});

describe("a new build under a running server", () => {
  test("it is served at once", async () => {
    const { get, folder } = await served();
    expect((await get("/")).text).toBe(page("one"));
    rmSync(folder, { recursive: true });
    write(folder, build("two"));
    expect((await get("/")).text).toBe(page("two"));
    expect((await get("/assets/app-two.js")).text).toBe(script("two"));
  });

  test("an upgrade shows even if sizes and dates stay the same, as they do in npm packages", async () => {
    const { get, folder } = await served({ "sw.js": "one" });
    const file = join(folder, "sw.js");
    utimesSync(file, 499162500, 499162500);
    const { etag } = (await get("/sw.js")).headers;
    write(folder, { "sw.js": "two" });
    utimesSync(file, 499162500, 499162500);
    const answer = await get("/sw.js", { "If-None-Match": etag });
    expect(answer).toMatchObject({ status: 200, text: "two" });
    expect(answer.headers).not.toHaveProperty("last-modified");
  });

  test("with no build to begin with, the server says so", () => {
    expect(() => serverApp(join(folderWith({}), "web"))).toThrow(/no such file.*web/);
  });
});
