/** The shape of a save. Keys come out in the order written here, whatever order the file had. */
import * as v from "valibot";
import { type Coin, type Face, MODES, SEATS, type Seat } from "../core/words.ts";
import { HISTORY_FORMAT, HISTORY_VERSION, SAVE_FORMAT, SAVE_VERSION, type Save } from "./save.ts";

const MAX_ID_LENGTH = 64;

// Each message ends the sentence "… should be".
const text = v.string("a text");
const number = v.number("a number");
const id = v.pipe(text, v.nonEmpty("a short id"), v.maxLength(MAX_ID_LENGTH, "a short id"));
const time = v.pipe(text, v.isoTimestamp("a date and time"));

// Which faces, seats and coins exist is for the rules to say, when the save is replayed.
const face = number as v.GenericSchema<Face>;
const seat = number as v.GenericSchema<Seat>;
const coin = text as v.GenericSchema<Coin>;

const mode = v.picklist(MODES, "a text");
const entrant = { name: text, character: v.exactOptional(id) };
const seeding = { seed: v.exactOptional(text), round: v.exactOptional(number) };

const move = v.variant(
  "type",
  [
    v.strictObject({ n: number, type: v.literal("throw"), seat, faces: v.array(face, "a list") }),
    v.strictObject({ n: number, type: v.literal("bet"), seat, amount: number }),
    v.strictObject({ n: number, type: v.literal("flip"), seat, coin }),
    v.strictObject({ n: number, type: v.literal("quit"), seat }),
  ],
  "a kind of move",
);

const header = { format: v.literal(SAVE_FORMAT), version: v.literal(SAVE_VERSION), id, startedAt: time };
const moves = v.array(move, "a list");

export const saveSchema: v.GenericSchema<Save> = v.variant(
  "game",
  [
    v.strictObject({
      ...header,
      game: v.literal("dice-roller"),
      setup: v.strictObject(
        {
          mode,
          players: v.array(v.strictObject({ ...entrant, money: number }, "a player"), "a list"),
          dice: number,
          rolls: number,
          ...seeding,
        },
        "a set of settings",
      ),
      moves,
    }),
    v.strictObject({
      ...header,
      game: v.literal("unique-six"),
      setup: v.strictObject(
        { mode, players: v.array(v.strictObject(entrant, "a player"), "a list"), starts: seat, ...seeding },
        "a set of settings",
      ),
      moves,
    }),
  ],
  "the name of a game",
);

const mark = v.exactOptional(v.literal(true, "true, or left out"));
const note = v.strictObject(
  {
    playedAt: v.pipe(number, v.finite("a number")),
    imported: mark,
    seat: v.exactOptional(v.picklist(SEATS, "0 or 1")),
    isOnTable: mark,
  },
  "a list of notes",
);

const history = { format: v.literal(HISTORY_FORMAT), saves: v.array(v.unknown(), "a list") };

export const historySchema = v.variant("version", [
  v.strictObject({ ...history, version: v.literal(1) }),
  v.strictObject({ ...history, version: v.literal(HISTORY_VERSION), notes: v.array(note, "a list") }),
]);
