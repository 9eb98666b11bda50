/** The addresses at which this server can be reached. They are read from the system, and nothing is sent. */
import { readFileSync } from "node:fs";
import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import { isLoopback } from "../online/protocol.ts";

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

/** The adapters of containers, virtual machines and tunnels, as Linux, macOS and Windows name them. */
const VIRTUAL_NAME =
  /^(docker|br-|veth|virbr|vboxnet|vmnet|vmenet|lx[cd]br|podman|cni|bridge\d|u?tun|tap|wg|zt|ppp)|virtual|vmware|vpn|tailscale|zerotier/i;
/** Windows calls VirtualBox's adapter "Ethernet 2", so its hardware address has to tell. */
const VIRTUAL_MAC = /^0a:00:27:/i;
/** What an adapter gives itself when no network answers. */
const SELF_ASSIGNED = /^169\.254\./;

/** The adapters with a default route, the preferred one first. Only Linux has this table to read. */
export function routingAdapters(read = (): string => readFileSync("/proc/net/route", "utf8")): string[] {
  try {
    return read()
      .split("\n")
      .map((line) => line.split(/\s+/))
      .map(([name = "", , , , , , metric, mask]) => ({ name, metric: Number(metric), mask }))
      .filter(({ mask }) => mask === "00000000")
      .sort((a, b) => a.metric - b.metric)
      .map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Real adapters come before virtual ones, as a tunnel may route too; then those that route come first. */
function likeliestFirst(
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>,
  routing: readonly string[],
): NetworkInterfaceInfo[] {
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) =>
      entries.map((entry) => ({
        entry,
        doubt: Number(
          VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(entry.mac) || SELF_ASSIGNED.test(entry.address),
        ),
        route: routing.includes(name) ? routing.indexOf(name) : routing.length,
      })),
    )
    .sort((a, b) => a.doubt - b.doubt || a.route - b.route)
    .map(({ entry }) => entry);
}
