/** Finds the server a port, and closes it again. */
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { APP, HEALTH_PATH } from "../online/protocol.ts";
import { localAddress, wrongHost } from "./addresses.ts";

/** Where the app is to be found, once `listen` has looked for a port. */
export type Place =
  | { kind: "as-asked"; address: string }
  | { kind: "moved"; address: string; usual: string }
  | { kind: "already-running"; address: string };

/** Ports after the usual one are tried in order, so that the fallback is the same from day to day. */
const NEIGHBOURS = 9;
const GRACE_MS = 500;
const HEALTH_TIMEOUT_MS = 5000;
const NOT_OUR_HOST = ["EADDRNOTAVAIL", "EAFNOSUPPORT", "EINVAL", "ENOTFOUND", "EAI_AGAIN", "EAI_FAIL"];

/** Listens on the port that the user named, or not at all. */
export async function listenOn(server: Server, host: string, port: number): Promise<Place> {
  const refused = await bind(server, host, port);
  if (!refused) return { kind: "as-asked", address: localAddress(host, boundTo(server)) };
  const cause = refused === "EACCES" ? "is not open to this user" : "is in use";
  throw new Error(`Port ${port} ${cause}. Choose another with --port, or any free one with --port 0.`);
}

/** Listens on the usual port if it is free, on none if Sixfold has it, and else on another. */
export async function listenNear(server: Server, host: string, port: number): Promise<Place> {
  // macOS and Windows let two servers share a port if one is on all interfaces, so ask before binding.
  // Binding any free port first proves that the host is this computer, so no other is ever asked.
  await listenOn(server, host, 0);
  const usual = localAddress(host, { ...boundTo(server), port });
  await close(server);
  if (await sixfoldAnswers(usual)) return { kind: "already-running", address: usual };

  if (!(await bind(server, host, port))) return { kind: "as-asked", address: usual };
  for (let next = port + 1; next <= port + NEIGHBOURS && !server.listening; next++) {
    await bind(server, host, next);
  }
  if (!server.listening) await listenOn(server, host, 0);
  return { kind: "moved", address: localAddress(host, boundTo(server)), usual };
}

export function boundTo(server: Server): AddressInfo {
  return server.address() as AddressInfo;
}

/** Gives answers under way a moment to finish, but waits for no silent client. */
export async function close(server: Server): Promise<void> {
  const impatience = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), "close");
  clearTimeout(impatience);
}

/** Tells why the port cannot be had, or null once the server listens on it. */
async function bind(server: Server, host: string, port: number): Promise<"EADDRINUSE" | "EACCES" | null> {
  try {
    await once(server.listen(port, host), "listening");
    return null;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" || code === "EACCES") return code;
    throw NOT_OUR_HOST.includes(code) ? wrongHost(host) : error;
  }
}

/** Goes by the name in the answer and not by its status: a Sixfold whose database is down still counts. */
async function sixfoldAnswers(address: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
    const response = await fetch(new URL(HEALTH_PATH, address), { signal, redirect: "error" });
    return ((await response.json()) as { app?: unknown }).app === APP;
  } catch {
    return false;
  }
}
