/** The server's HTTP routes: the health check, and the files of the built web app. */
import { realpathSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { APP, HEALTH_PATH } from "../online/protocol.ts";
import { NOT_FOUND_STYLE_HASH, notFound } from "./not-found.ts";

const safetyHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'", NOT_FOUND_STYLE_HASH],
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  xFrameOptions: "DENY",
  // These need HTTPS, which a home network lacks. They are for a TLS proxy to add.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // These are for browsers and plug-ins too old to run the app.
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** `folder` holds the built web app. `isWell` tells whether moves can be stored. */
export function serverApp(folder: string, isWell: () => Promise<boolean>): Hono {
  return new Hono()
    .use(safetyHeaders)
    .get(`/${HEALTH_PATH}`, async (context) =>
      context.json({ app: APP }, (await isWell()) ? 200 : 503, { "Cache-Control": "no-store" }),
    )
    .get("*", etag(), cacheHeaders, staticFiles(realpathSync(folder)), notFound)
    .all("*", (context) => context.text("Only GET and HEAD work here.\n", 405, { Allow: "GET, HEAD" }));
}

const cacheHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  if (!context.res.ok) return;
  // Vite puts a hash of the content into the name of each file in this folder.
  const isHashed = context.req.path.startsWith("/assets/");
  context.header("Cache-Control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
  context.header("Vary", "Accept-Encoding");
  // npm gives every file of every release the same date, so only the ETag shows an upgrade.
  context.header("Last-Modified", undefined);
};

/** `serveStatic` refuses ".." itself. This also refuses hidden files, and links, which could lead anywhere. */
function staticFiles(root: string): MiddlewareHandler {
  const serveFile = serveStatic({ root, precompressed: true });
  return async (context, next) => {
    const { path } = context.req;
    const file = resolve(root, `.${path}`);
    const isPublic = !path.includes("/.") && (await realpath(file).catch(() => null)) === file;
    return isPublic ? serveFile(context, next) : next();
  };
}
