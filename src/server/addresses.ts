import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import { isLoopback } from "../referee/loopback.ts";
import { likeliestFirst, routingAdapters } from "./addresses-ranking.ts";

/** Not "localhost", which is two addresses, and may be another program's at the other one. */
export const LOOPBACK = "127.0.0.1";

/** Takes an IPv6 address with or without its brackets. */
export function readHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, "$1");
  if ((isIPv6(host) || /^[\w.-]+$/.test(host)) && URL.canParse(`http://${bracketed(host)}`)) return host;
  throw wrongHost(text);
}

export function wrongHost(host: string): Refusal {
  return new Refusal(
    "bad-setup",
    `The host must be a name or address of this computer, or 0.0.0.0 for all of them, not ${quote(host)}.`,
  );
}

/** Where a browser on this computer finds a server that was given `host`, and bound as `bound`. */
export function localAddress(host: string, bound: AddressInfo): string {
  return addressOf(isEverywhere(bound) ? LOOPBACK : host, bound.port);
}

/** Where other devices find a server that listens on all interfaces, the likeliest first. */
export function networkAddresses(
  bound: AddressInfo,
  interfaces = networkInterfaces(),
  routing = routingAdapters,
): string[] {
  if (!isEverywhere(bound)) return [];
  return (
    likeliestFirst(interfaces, routing())
      .filter(({ internal, family }) => !internal && (family === "IPv4" || bound.family === "IPv6"))
      // A link-local IPv6 address needs a zone, which browsers do not take.
      .filter(({ scopeid }) => !scopeid)
      .map(({ address }) => addressOf(address, bound.port))
  );
}

export function isOnLoopbackAlone(bound: AddressInfo): boolean {
  return !isEverywhere(bound) && isLoopback(bracketed(bound.address));
}

function isEverywhere({ address }: AddressInfo): boolean {
  return address === "0.0.0.0" || address === "::";
}

function addressOf(host: string, port: number): string {
  return `http://${bracketed(host)}:${port}/`;
}

function bracketed(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
