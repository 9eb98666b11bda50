import fc from "fast-check";
import { expect, it } from "vitest";
import { attempt, Refusal } from "../core/refusal.ts";
import { CONTROLS } from "../core/text.ts";
import { PROTOCOL } from "./protocol.ts";
import { readRequest } from "./requests.ts";
import { newLobby } from "./table/lobby.ts";

const key = "5ec2e7".repeat(6).slice(0, 32);
const match = "a".repeat(32);
const invitation = {
  game: "dice-roller",
  host: { name: "Ann", character: "fox" },
  money: [9, 9],
  dice: 2,
  rolls: 3,
};
const open = { id: 1, type: "open", protocol: PROTOCOL, key, invitation };
const cast = { id: 1, type: "move", match, n: 0, move: { type: "throw" } };
const REQUESTS = [
  open,
  cast,
  { id: 1, type: "visit", protocol: PROTOCOL, key, table: match, seen: { match, n: 3, digest: match } },
  { id: 1, type: "join", guest: { name: "Bo" } },
  { id: 1, type: "bet", match, amount: 5 },
  { id: 1, type: "leave", match, isLeaving: true },
  { id: 1, type: "again", match },
  { id: 1, type: "ping" },
];

it.each(REQUESTS)("reads $type", (request) => {
  expect(readRequest(JSON.stringify(request))).toEqual(request);
});

it.each([
  ["a seed", { ...open, invitation: { ...invitation, seed: "x" } }, /"invitation.seed"/],
  ["faces", { ...cast, faces: [6, 6] }, /"faces"/],
  ["faces in a move", { ...cast, move: { type: "throw", faces: [6, 6] } }, /"move/],
  ["a seat", { ...cast, seat: 1 }, /"seat"/],
  ["a fraction", { ...cast, n: 0.5 }, /"n"/],
  ["a wrong key, without repeating it", { ...open, key: `${key}0` }, /^[^5]*"key"\.$/],
  ["another protocol", { ...open, protocol: PROTOCOL + 1, more: 1 }, /different versions/],
  ["what is no object", 7, /not a JSON object/],
])("refuses %s", (_, request, cause) => {
  expect(() => readRequest(JSON.stringify(request))).toThrow(cause);
});

function expectRequestOrRefusal(text) {
  const result = attempt(() => {
    const request = readRequest(text);
    if (request.type === "open") newLobby(request.invitation, "holder");
    return request;
  });
  if (!(result instanceof Refusal)) return expect(result).toEqual(JSON.parse(text));
  expect(result.message.match(CONTROLS)).toBeNull();
  expect(result.message).not.toContain(key);
}

it("answers any value in any place with a request or a harmless refusal", () => {
  const places = (value, path) =>
    typeof value === "object"
      ? [...Object.keys(value), "__proto__", "\x1b"].flatMap((key) => [
          [...path, key],
          ...(Object.hasOwn(value, key) ? places(value[key], [...path, key]) : []),
        ])
      : [];
  const place = fc.constantFrom(...REQUESTS.flatMap((request, index) => places(request, [index])));
  const values = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.string({ unit: "binary" }),
    fc.constant(undefined),
  );
  const property = fc.property(place, values, (path, value) => {
    const requests = structuredClone(REQUESTS);
    const parent = path.slice(0, -1).reduce((outer, key) => outer[key], requests);
    Object.defineProperty(parent, path.at(-1), { value, enumerable: true });
    expectRequestOrRefusal(JSON.stringify(requests[path[0]]));
  });
  fc.assert(property, { seed: 6166, numRuns: 2000 });
});

it("answers any splice in a request's text in the same way", () => {
  const texts = fc.constantFrom(...REQUESTS.map((request) => JSON.stringify(request)));
  const pieces = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom("1e999", "-", "[".repeat(4000)),
  );
  const property = fc.property(texts, fc.nat(200), fc.nat(3), pieces, (text, at, length, piece) => {
    const from = at % text.length;
    expectRequestOrRefusal(text.slice(0, from) + piece + text.slice(from + length));
  });
  fc.assert(property, { seed: 6166, numRuns: 2000 });
});
