import * as v from "valibot";
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import { ID_PATTERN } from "../table/save.ts";
import { PROTOCOL, type Request } from "./protocol.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const token = v.pipe(v.string(), v.regex(ID_PATTERN));
const character = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,32}$/));
// Names and amounts are for the rules to judge.
const entrant = v.strictObject({ name: v.string(), character: v.exactOptional(character) });

const invitation = v.variant("game", [
  v.strictObject({ game: v.literal("unique-six"), host: entrant }),
  v.strictObject({
    game: v.literal("dice-roller"),
    host: entrant,
    money: v.strictTuple([whole, whole]),
    dice: whole,
    rolls: whole,
  }),
]);

const seen = v.strictObject({
  match: token,
  n: v.pipe(whole, v.minValue(0)),
  digest: v.exactOptional(token),
});

const greeting = { id: whole, protocol: v.literal(PROTOCOL), key: token };
const inMatch = { id: whole, match: token };

const request: v.GenericSchema<Request> = v.variant("type", [
  v.strictObject({ ...inMatch, type: v.picklist(["throw", "flip", "quit"]), n: whole }),
  v.strictObject({ ...inMatch, type: v.literal("bet"), amount: whole }),
  v.strictObject({ ...inMatch, type: v.literal("recast"), character }),
  v.strictObject({ ...inMatch, type: v.literal("leave"), isLeaving: v.boolean() }),
  v.strictObject({ ...inMatch, type: v.picklist(["again", "finish", "reopen"]) }),
  v.strictObject({ id: whole, type: v.literal("ping") }),
  v.strictObject({ id: whole, type: v.literal("call-off") }),
  v.strictObject({ id: whole, type: v.literal("join"), guest: entrant }),
  v.strictObject({ ...greeting, type: v.literal("open"), invitation }),
  v.strictObject({
    ...greeting,
    type: v.literal("visit"),
    table: v.pipe(v.string(), v.maxLength(200)),
    seen: v.exactOptional(seen),
  }),
]);

/** Checks a message's shape. A refusal names the field and never its value, which may be a key. */
export function readRequest(text: string): Request {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Refusal("bad-message", "The message is not JSON.");
  }
  const result = v.safeParse(request, data, { abortEarly: true });
  if (result.success) return result.output;

  const field = v.getDotPath(result.issues[0]);
  if (field === "protocol") {
    throw new Refusal(
      "bad-message",
      "This page and the server are different versions of Sixfold. Update the page.",
    );
  }
  throw new Refusal(
    "bad-message",
    field ? `The message has a wrong or missing ${quote(field)}.` : "The message is not an object.",
  );
}
