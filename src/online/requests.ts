/** Checks the shape of each message that a browser sends, before the server acts on it. */
import * as v from "valibot";
import type { Definition, Fields } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import { GAMES } from "../games/index.ts";
import * as why from "../i18n/compiled/online-refusals.ts";
import { entriesOf } from "../table/parse-save.ts";
import { ID_PATTERN } from "../table/save.ts";
import { classWishSchema } from "./class/protocol.ts";
import { PROTOCOL, type Request } from "./protocol.ts";
import { seatsOnline, settingsOf } from "./table/invitation.ts";

const whole = v.pipe(v.number(), v.safeInteger());
const token = v.pipe(v.string(), v.regex(ID_PATTERN));
const typedId = v.pipe(v.string(), v.maxLength(200));
const character = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,32}$/));
// Names and amounts are for the rules to judge.
const entrant = v.strictObject({ name: v.string(), character: v.exactOptional(character) });

function invitationTo(game: Definition): v.StrictObjectSchema<{ game: v.GenericSchema }, undefined> {
  const bySeat = Object.entries(entriesOf(game.fields.player, whole)).map(([key, shape]) => [
    key,
    v.pipe(v.array(shape), v.length(seatsOnline(game))),
  ]);
  return v.strictObject({
    game: v.literal(game.id),
    host: entrant,
    seats: v.exactOptional(whole),
    ...(Object.fromEntries(bySeat) as v.ObjectEntries),
    ...entriesOf(settingsOf(game), whole),
  });
}

const invitation = v.variant("game", GAMES.map(invitationTo));

/** Every game's moves, without what chance adds to them. */
const move = v.union(
  GAMES.flatMap(({ fields }) => Object.entries<Fields>(fields.moves)).map(
    ([type, { faces, coin, ...details }]) =>
      v.strictObject({ type: v.literal(type), ...entriesOf(details, whole) }),
  ),
);

const seen = v.strictObject({ match: token, n: v.pipe(whole, v.minValue(0)), digest: token });

/** The secrets of at most two teacher links: one just opened or made, and one stored earlier. */
const secrets = v.pipe(v.array(token), v.maxLength(2));

const greeting = { id: whole, protocol: v.literal(PROTOCOL), key: token };
const inMatch = { id: whole, match: token };

const request = v.variant("type", [
  v.strictObject({ ...inMatch, type: v.literal("move"), n: whole, move }),
  v.strictObject({ ...inMatch, type: v.literal("bet"), amount: whole }),
  v.strictObject({ ...inMatch, type: v.literal("recast"), character }),
  v.strictObject({ ...inMatch, type: v.literal("leave"), isLeaving: v.boolean() }),
  v.strictObject({ ...inMatch, type: v.literal("again"), without: v.exactOptional(v.array(v.string())) }),
  v.strictObject({ ...inMatch, type: v.picklist(["finish", "reopen"]) }),
  v.strictObject({ id: whole, type: v.literal("ping") }),
  v.strictObject({ id: whole, type: v.picklist(["call-off", "start", "stand-up"]) }),
  v.strictObject({ ...inMatch, type: v.literal("leave-behind"), seat: whole }),
  v.strictObject({ id: whole, type: v.literal("join"), guest: entrant }),
  v.strictObject({ ...greeting, type: v.literal("open"), invitation }),
  v.strictObject({ ...greeting, type: v.literal("visit"), table: typedId, seen: v.exactOptional(seen) }),
  v.strictObject({ ...greeting, type: v.literal("open-class") }),
  v.strictObject({ ...greeting, type: v.literal("visit-class"), class: typedId }),
  v.strictObject({
    ...greeting,
    type: v.literal("teach-class"),
    class: typedId,
    secrets: v.exactOptional(secrets),
  }),
  v.strictObject({ id: whole, type: v.literal("class"), wish: classWishSchema }),
]);

const message = v.pipe(v.string(), v.parseJson(), request);

/** A refusal names the field and never its value, which may be a key. */
export function readRequest(text: string): Request {
  const result = v.safeParse(message, text, { abortEarly: true });
  if (result.success) return result.output as Request;

  const field = v.getDotPath(result.issues[0]);
  if (field === "protocol") throw new Refusal("bad-message", why.updatePage());
  throw new Refusal(
    "bad-message",
    field ? `The message has a wrong or missing ${quote(field)}.` : "The message is not a JSON object.",
  );
}
