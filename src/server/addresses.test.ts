import { expect, test } from "vitest";
import { Refusal } from "../core/refusal.ts";
import { localAddress, networkAddresses, readHost, routingAdapters } from "./addresses.ts";

const bound = (address) => ({ address, family: address.includes(":") ? "IPv6" : "IPv4", port: 6166 });

// To Node, an empty host means all interfaces.
test.each(["", " ", "[]", "localhost:80", "http://localhost", "a b", "a&b", "999.1.1.1", "fe80::1%eth0"])(
  "host %j is refused",
  (host) => expect(() => readHost(host)).toThrow(Refusal),
);

test.each([
  [" localhost ", "127.0.0.1", "http://localhost:6166/"],
  ["::1", "::1", "http://[::1]:6166/"],
  ["[::1]", "::1", "http://[::1]:6166/"],
  ["0.0.0.0", "0.0.0.0", "http://127.0.0.1:6166/"],
  ["::", "::", "http://127.0.0.1:6166/"],
])("host %j, bound as %s, is at %s", (host, address, expected) => {
  expect(localAddress(readHost(host), bound(address))).toBe(expected);
});

test("network addresses are those that another device's browser can use", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [
      { address: "192.168.1.20", family: "IPv4", internal: false },
      { address: "fd00::20", family: "IPv6", internal: false, scopeid: 0 },
      { address: "fe80::20", family: "IPv6", internal: false, scopeid: 2 },
    ],
  };
  const from = (address) => networkAddresses(bound(address), interfaces, () => []);
  expect(from("127.0.0.1")).toEqual([]);
  expect(from("0.0.0.0")).toEqual(["http://192.168.1.20:6166/"]);
  expect(from("::")).toEqual(["http://192.168.1.20:6166/", "http://[fd00::20]:6166/"]);
});

test.each([
  [["docker0", "eth0", "wlan0"], ["wlan0"], "wlan0"],
  [["tun0", "wlan0"], ["tun0", "wlan0"], "wlan0"],
  [["vEthernet (WSL)", "VMware Network Adapter VMnet8", "Wi-Fi"], [], "Wi-Fi"],
  [["utun3", "bridge100", "en0"], [], "en0"],
])("of %j, with routes by %j, %s comes first and the others follow", (names, routing, best) => {
  const interfaces = Object.fromEntries(
    names.map((name, index) => [name, [{ address: `192.168.${index}.2`, family: "IPv4", internal: false }]]),
  );
  const addresses = networkAddresses(bound("0.0.0.0"), interfaces, () => routing);
  expect(addresses[0]).toBe(`http://${interfaces[best][0].address}:6166/`);
  expect(addresses).toHaveLength(names.length);
});

test("the routing table gives its default routes, cheapest first, and a system without one gives none", () => {
  const table = `Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0
eth0 00000000 0101A8C0 0003 0 0 100 00000000 0 0 0
`;
  expect(routingAdapters(() => table.replaceAll(" ", "\t"))).toEqual(["eth0", "wlan0"]);
  const missing = () => {
    throw new Error("ENOENT");
  };
  expect(routingAdapters(missing)).toEqual([]);
});
