import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { HEALTH_PATH } from "../online/protocol.ts";
import { isHashed } from "./app-file.ts";
import { AppFolder } from "./app-folder.ts";
import { health } from "./health.ts";
import { POLICY_HEADER, policyFor, writePolicy } from "./policy.ts";
import { staticApp } from "./static-app.ts";

const safetyHeaders = secureHeaders({
  permissionsPolicy: { camera: [], microphone: [], geolocation: [] },
  xFrameOptions: "DENY",
  // These need HTTPS, which a home network lacks. They are for a TLS proxy to add.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // These guard old programs that cannot run the app, and would weigh on every file.
  xDownloadOptions: false,
  xPermittedCrossDomainPolicies: false,
  xXssProtection: false,
});

/** Every route of the server, around the built web app in `folder`. */
export function serverApp(folder: string, isWell: () => Promise<boolean>): Hono {
  const files = new AppFolder(folder);
  return new Hono()
    .use(safetyHeaders)
    .use(async (context, next) => {
      await next();
      if (context.res.headers.has(POLICY_HEADER)) return;
      // Only now, as answering may have brought in a new build's page. A hashed file has nothing inline.
      context.header(POLICY_HEADER, isHashed(context.req.path) ? writePolicy("") : policyFor(files.page));
    })
    .get(`/${HEALTH_PATH}`, health(isWell))
    .route("/", staticApp(files));
}
