/** The service worker: it keeps one whole build, and serves it with or without a network. */

/** Filled in by the build. `named` are the files that its page names. */
declare const BUILD: { id: string; named: string[]; files: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;
const build = BUILD;
const PAGE = worker.registration.scope;
/** Another copy of Sixfold may live under another path of the same host. */
const FAMILY = `sixfold ${PAGE} `;
const CACHE = FAMILY + build.id;
/** A tab that has put off the update still loads its own build's files. */
const EARLIER_BUILDS_KEPT = 2;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => {
  // A new build waits until a player asks for it, or every tab is closed.
  if (event.data === "update") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  const path = address.slice(PAGE.length);
  const isOurs =
    address.startsWith(PAGE) && (path === "" || path.startsWith("assets/") || build.files.includes(path));
  if (isOurs && event.request.method === "GET") event.respondWith(answer(address, event.request));
});

/** All or nothing: half a build, or the halves of two, would be a blank page. */
async function keepBuild(): Promise<void> {
  const { files } = build;
  const responses = await Promise.all(["", ...files].map(fetchWhole));
  const page = await responses[0]?.clone().text();
  if (!build.named.every((name) => page?.includes(name))) throw new Error("The page is another build's.");

  const cache = await caches.open(CACHE);
  await Promise.all(files.map((path, index) => cache.put(PAGE + path, responses[index + 1] as Response)));
  // The page goes in last, so that it is never there without its files.
  await cache.put(PAGE, responses[0] as Response);
}

async function fetchWhole(path: string): Promise<Response> {
  const response = await fetch(PAGE + path, { cache: path.startsWith("assets/") ? "default" : "no-cache" });
  // Some hosts answer for a missing file with the page.
  const isPage = response.headers.get("Content-Type")?.includes("html") ?? false;
  if (!response.ok || (isPage && path !== "")) throw new Error(`${PAGE}${path} is missing.`);
  return new Response(await response.blob(), { headers: withoutEncoding(response.headers) });
}

function withoutEncoding(headers: Headers): Headers {
  const plain = new Headers(headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) plain.delete(name);
  return plain;
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -EARLIER_BUILDS_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer(address: string, request: Request): Promise<Response> {
  // A file under assets/ is named by its content, so any build's copy will do.
  const where = address.startsWith(`${PAGE}assets/`) ? {} : { cacheName: CACHE };
  return (await caches.match(address, where).catch(() => undefined)) ?? fetch(request);
}
