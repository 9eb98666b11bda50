/** Checks the shape of a save, or of an export of all games. Keys come out in the order written here. */

import * as v from "valibot";
import type { Definition, Fields } from "../core/game.ts";
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";
import { LEVELS, MODES } from "../core/types.ts";
import { GAMES } from "../games/index.ts";
import * as why from "../i18n/compiled/save-refusals.ts";
import type { Reason } from "../i18n/message.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { HISTORY_FORMAT, HISTORY_VERSION } from "./write-save.ts";

const MAX_ID_LENGTH = 64;

/** How every release spells its games, modes and moves. */
const WORD = /^[a-z][a-zA-Z\d-]*$/;

// A schema's message selects a wording of `badShape` in the catalogues.
const text = v.string("text");
const number = v.number("number");
const id = v.pipe(text, v.nonEmpty("id"), v.maxLength(MAX_ID_LENGTH, "id"));
const mark = v.exactOptional(v.literal(true, "mark"));
const time = v.pipe(text, v.isoTimestamp("time"));

/** A game's `fields` as schemas, for saves and the protocol. They check shapes; the rules check values. */
export function entriesOf(fields: Fields, number: v.GenericSchema<number>): v.ObjectEntries {
  const shapes = {
    number,
    "number?": v.exactOptional(number),
    numbers: v.array(number, "list"),
    text,
    "texts?": v.exactOptional(v.array(text, "list")),
  };
  return Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, shapes[shape]]));
}

/** Every game's moves pass here, so that another game's move is refused by the rules, and not as a newer save. */
const KNOWN_MOVES: Record<string, Fields> = Object.assign({}, ...GAMES.map(({ fields }) => fields.moves));

function schemaOf(game: Definition): v.StrictObjectSchema<{ game: v.GenericSchema }, undefined> {
  const { fields } = game;
  const player = {
    name: text,
    character: v.exactOptional(id),
    computer: v.exactOptional(v.picklist(LEVELS, "text")),
    ...entriesOf(fields.player, number),
  };
  const setup = {
    mode: v.picklist(MODES, "text"),
    players: v.array(v.strictObject(player, "player"), "list"),
    ...entriesOf(fields.setup, number),
    seed: v.exactOptional(text),
    round: v.exactOptional(number),
    hinted: mark,
  };
  const moves = Object.entries({ ...KNOWN_MOVES, ...fields.moves }).map(([type, details]) =>
    v.strictObject({ n: number, type: v.literal(type), seat: number, ...entriesOf(details, number) }),
  );
  return v.strictObject({
    format: v.literal(SAVE_FORMAT),
    version: v.literal(SAVE_VERSION),
    id,
    startedAt: time,
    game: v.literal(game.id),
    setup: v.strictObject(setup, "setup"),
    moves: v.array(v.variant("type", moves, "move"), "list"),
  });
}

const saveSchema = v.variant("game", GAMES.map(schemaOf), "game") as v.GenericSchema as v.GenericSchema<Save>;

const note = v.strictObject(
  {
    playedAt: v.pipe(number, v.finite("number")),
    imported: mark,
    seat: v.exactOptional(v.pipe(number, v.safeInteger("seat"), v.minValue(0, "seat"))),
    isOnTable: mark,
  },
  "notes",
);

const notes = v.array(note, "list");
const history = { format: v.literal(HISTORY_FORMAT), saves: v.array(v.unknown(), "list") };

export const historySchema = v.variant("version", [
  v.strictObject({ ...history, version: v.literal(1) }),
  v.strictObject({ ...history, version: v.literal(2), notes }),
  v.strictObject({
    ...history,
    version: v.literal(HISTORY_VERSION),
    notes,
    daily: v.exactOptional(v.unknown()),
    board: v.exactOptional(v.unknown()),
  }),
]);

/** Checks a save's version and shape, and gives a copy with its keys in one fixed order. */
export function parseSave(data: unknown): Save {
  if (fieldOf(data, "format") !== SAVE_FORMAT) throw badSave(why.notASave());
  checkVersion(data, SAVE_VERSION);
  const save = parse(saveSchema, data);
  if ("seed" in save.setup !== "round" in save.setup) throw badSave(why.seedWithoutRound());
  return save;
}

export function checkVersion(data: unknown, known: number): void {
  const version = fieldOf(data, "version");
  if (Number.isInteger(version) && Number(version) >= 1 && Number(version) <= known) return;
  if (typeof version === "number" && version > known)
    throw new Refusal("newer-save", why.newerVersion({ version: String(version) }));
  throw badSave(why.badVersion({ known }));
}

export function parse<T>(schema: v.GenericSchema<T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw refusalOf(result.issues[0]);
}

/** An unknown field or word may come from a later release, and is reported so. Any other fault is damage. */
function refusalOf({ type, expected, input, message, path }: v.BaseIssue<unknown>): Refusal {
  const keys = path?.map(({ key }) => key) ?? [];
  const key = keys.findLast((step) => typeof step === "string");
  // Zero outside the moves.
  const move = keys[0] === "moves" && keys.length > 1 ? Number(keys[1]) + 1 : 0;
  if (move && keys.length === 2) return badSave(why.notAMove({ move }));

  const place = { field: quote(key), move };
  if (expected === "never")
    return new Refusal(
      "newer-save",
      keys[0] === "setup" ? why.unknownSetting(place) : why.unknownField(place),
    );
  if ((type === "variant" || type === "picklist") && typeof input === "string") {
    const word = { field: String(key), given: quote(input), move };
    return WORD.test(input)
      ? new Refusal("newer-save", why.unknownWord(word))
      : badSave(why.noSuchWord(word));
  }
  return badSave(input === undefined ? why.fieldMissing(place) : why.badShape({ ...place, shape: message }));
}

export function fieldOf(data: unknown, key: string): unknown {
  return (data as Record<string, unknown> | null | undefined)?.[key];
}

export function badSave(reason: Reason): Refusal {
  return new Refusal("bad-save", reason);
}
