import { expect, test } from "vitest";
import { Refusal } from "../rules/refusal.ts";
import { localAddress, networkAddresses, readHost } from "./addresses.ts";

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
  const from = (address) => networkAddresses(bound(address), interfaces);
  expect(from("127.0.0.1")).toEqual([]);
  expect(from("0.0.0.0")).toEqual(["http://192.168.1.20:6166/"]);
  expect(from("::")).toEqual(["http://192.168.1.20:6166/", "http://[fd00::20]:6166/"]);
});
