import { expect, it } from "vitest";
import { callerOf, isOnLoopback, isOwnOrigin } from "./guards.ts";

const request = (headers, remoteAddress = "127.0.0.1") => ({ headers, socket: { remoteAddress } });

it.each([
  [{}, "127.0.0.1"],
  [{ "x-real-ip": "192.0.2.1" }, "192.0.2.1"],
  [{ "x-forwarded-for": "forged, 192.0.2.1:4711", "x-real-ip": "forged" }, "192.0.2.1"],
  [{ "x-forwarded-for": "::ffff:192.0.2.1" }, "192.0.2.1"],
  [{ "x-forwarded-for": "[2001:DB8::1]:4711" }, "2001:db8:0:0"],
  [{ "x-forwarded-for": "2001:0db8:0:0:a:b:c:d" }, "2001:db8:0:0"],
  [{ "x-forwarded-for": "2001:db8::1:a:b:c:d" }, "2001:db8:0:1"],
])("counts %j as %s, but only from a trusted proxy", (headers, address) => {
  expect([true, false].map((trusts) => callerOf(request(headers), trusts))).toEqual([address, "127.0.0.1"]);
});

it.each([
  [undefined, "dice.example", true],
  ["http://192.168.1.5:6166", "192.168.1.5:6166", true],
  ["https://dice.example", "DICE.example:443", true],
  ["http://[::1]:6166", "[::1]:6166", true],
  ["https://dice.example.org", "dice.example", false],
  ["http://localhost:8000", "localhost:6166", false],
  ["https://dice.example", undefined, false],
  ["file://", "dice.example", false],
])("takes a page at %s for one of %s: %s", (origin, host, isOwn) => {
  expect(isOwnOrigin(request({ origin, host }), false)).toBe(isOwn);
});

it("knows a page whose address is no use to a guest", () => {
  const origins = ["http://localhost:6166", "http://[::1]", "http://192.168.1.5:6166", "null"];
  expect(origins.map((origin) => isOnLoopback(request({ origin })))).toEqual([true, true, false, false]);
});
