import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { HEALTH_PATH, health } from "./health.ts";
import { staticApp } from "./static-app.ts";

const safetyHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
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
});

/** Every route of the server, around the built web app in `folder`. */
export function serverApp(folder: string, isWell: () => Promise<boolean>): Hono {
  return new Hono().use(safetyHeaders).get(HEALTH_PATH, health(isWell)).route("/", staticApp(folder));
}
