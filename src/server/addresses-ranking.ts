/** Which of this computer's addresses a friend's phone is likeliest to reach. Nothing is sent to find out. */
import { readFileSync } from "node:fs";
import type { NetworkInterfaceInfo } from "node:os";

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
export function likeliestFirst(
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
