/** The `serve` command, from its options to its stop. */
import { spawn } from "node:child_process";
import { closeSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { isOnLoopbackAlone, LOOPBACK, networkAddresses, readHost } from "./addresses.ts";
import { serverApp } from "./app.ts";
import { boundTo, close, listenNear, listenOn } from "./listen.ts";
import { hostOnline, type Online, type OnlineOptions } from "./online/online.ts";

export interface ServeOptions extends OnlineOptions {
  port?: number;
  host?: string;
  open: boolean;
}

/** What is served, and where when no port is named. */
export interface Site {
  folder: string;
  usualPort: number;
}

/** A browser keeps its saved games by address, so this port stays for good. */
export const SIXFOLD: Site = { folder: fileURLToPath(new URL("../web", import.meta.url)), usualPort: 6166 };

/** A load balancer reuses an idle connection for 60 seconds, and a request is lost if we close it first. */
const KEEP_ALIVE_MS = 75_000;

/** Ends at a signal to stop, or at once if Sixfold is running already. */
export function serve(options: ServeOptions): Promise<void> {
  return serveSite(SIXFOLD, options);
}

export async function serveSite(site: Site, options: ServeOptions): Promise<void> {
  const host = readHost(options.host ?? LOOPBACK);
  const port = options.port ?? site.usualPort;
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const online = await hostOnline(server, options);
  try {
    server.on("request", getRequestListener(serverApp(site.folder, online.isWell).fetch));
    await run(server, online, host, port, options);
  } finally {
    await Promise.all([online.close(), server.listening && close(server)]);
  }
}

async function run(
  server: Server,
  online: Online,
  host: string,
  port: number,
  options: ServeOptions,
): Promise<void> {
  const place = await (options.port === undefined ? listenNear : listenOn)(server, host, port);

  if (place.kind === "already-running") {
    console.log(`Sixfold is already running at ${place.address}`);
    if (options.host !== undefined) console.error("It keeps its own settings. Stop it first to change them.");
    if (options.open) openBrowser(place.address);
    return;
  }

  await online.start();
  // Before the address is out, as a script may stop the server as soon as it has read it.
  const stopped = stopSignal();
  console.log(`Sixfold is at ${place.address}`);
  for (const address of networkAddresses(boundTo(server))) console.log(`On your network: ${address}`);
  if (place.kind === "moved") {
    console.error(`Another program has port ${port}. Saved games stay at the usual address, ${place.usual}`);
  }
  if (isOnLoopbackAlone(boundTo(server))) {
    console.error(
      "Only this computer can reach it. To play with others on your home network, add --host 0.0.0.0",
    );
  }
  if (process.stderr.isTTY) console.error("Press Ctrl-C to stop.");
  if (options.open) openBrowser(place.address);
  await stopped;
}

/** Asks the desktop to open `address`. Many servers have no desktop, so a failure is only a hint. */
function openBrowser(address: string): void {
  const [program, ...args] = opener();
  const hint = (): void => console.error("No browser could be opened, so open the address in one yourself.");
  try {
    // Detached, so that Ctrl-C here does not end a browser that this started.
    spawn(program, [...args, address], { detached: true, stdio: "ignore" })
      .on("error", hint)
      .on("exit", (status) => status && hint())
      .unref();
  } catch {
    hint();
  }
}

function opener(): [string, ...string[]] {
  if (process.platform === "darwin") return ["open"];
  if (process.platform === "win32") return ["rundll32", "url.dll,FileProtocolHandler"];
  if (process.env.WSL_DISTRO_NAME) return ["rundll32.exe", "url.dll,FileProtocolHandler"];
  return ["xdg-open"];
}

/** Resolves at Ctrl-C, SIGTERM or a closed terminal. The handlers stay on, since under npm one Ctrl-C arrives twice. */
function stopSignal(): Promise<void> {
  const terminals = [0, 1, 2].filter(isatty);
  // On its way out Node resets each terminal that it still holds, and aborts if that has gone.
  process.once("exit", () => {
    for (const stream of terminals) if (!isatty(stream)) closeSync(stream);
  });
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve());
  });
}
