/** The shape of a save. Keys come out in the order written here, whatever order the file had. */
import * as v from "valibot";
import type { Definition, Fields } from "../core/game.ts";
import { LEVELS, MODES } from "../core/types.ts";
import { GAMES } from "../games/index.ts";
import { entriesOf, text } from "./field-schemas.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";
import { HISTORY_FORMAT, HISTORY_VERSION } from "./write-save.ts";

const MAX_ID_LENGTH = 64;

// Each message is a `shape` of the catalogue's `badShape`.
const number = v.number("number");
const id = v.pipe(text, v.nonEmpty("id"), v.maxLength(MAX_ID_LENGTH, "id"));
const mark = v.exactOptional(v.literal(true, "mark"));
const time = v.pipe(text, v.isoTimestamp("time"));

/** Another game's move is no news from a later release, so it is left for the rules to refuse. */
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

export const saveSchema = v.variant(
  "game",
  GAMES.map(schemaOf),
  "game",
) as v.GenericSchema as v.GenericSchema<Save>;

const note = v.strictObject(
  {
    playedAt: v.pipe(number, v.finite("number")),
    imported: mark,
    seat: v.exactOptional(v.pipe(number, v.safeInteger("seat"), v.minValue(0, "seat"))),
    isOnTable: mark,
  },
  "notes",
);

const attempt = v.strictObject(
  { id, gain: v.exactOptional(v.nullable(v.pipe(number, v.safeInteger("number")))) },
  "daily",
);
const daily = v.strictObject(
  { version: v.literal(1, "daily"), days: v.record(text, attempt, "daily") },
  "daily",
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
    daily: v.exactOptional(daily),
    board: v.exactOptional(v.unknown()),
  }),
]);
