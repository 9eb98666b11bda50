/** The examples in --help, and advice on calls that newcomers get wrong. */
import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/text.ts";

/** `ofGames` has a line for each game. */
export const examples = (ofGames: string[]): string => `
Examples:
  sixfold                                 play in the browser
  ${ofGames.join("\n  ")}
  sixfold dice-roller --house-rules rethrow,double --computer good --length 5
  sixfold dice-roller --auto --games 20 --save match.json
  sixfold replay match.json
  sixfold odds dice-roller --faces 2,5,3,3
  sixfold simulate unique-six --trials 100000`;

const EXAMPLE_NAMES = "Ann Bo";
const RACE = `sixfold unique-six --players ${EXAMPLE_NAMES}`;
const MATCH = `sixfold dice-roller --players ${EXAMPLE_NAMES}`;
const WAYS_TO_PLAY = `Try one of these:
  sixfold                                 play in the browser
  ${MATCH}    play a match here
  ${RACE}     race for six faces`;

/** Commander goes by spelling, and would offer `replay` for `play`. */
export function refuseGuessedCommand([first = "", ...rest]: string[]): void {
  if (first === "play") throw wrongCall(`There is no command "play". ${WAYS_TO_PLAY}`);
  if (first === "race") {
    throw wrongCall(`A race is Unique Six for two to six. Try: sixfold unique-six ${playersOption(rest)}`);
  }
  if (/^--players(=|$)/.test(first)) throw wrongCall(`--players goes after a game. ${WAYS_TO_PLAY}`);
}

/** `words` are what a game's command was given besides its options. */
export function refuseBareNames(game: string, words: string[]): void {
  if (words.length === 0) return;
  const advice = `Names go after --players: sixfold ${game} ${playersOption(words)}`;
  throw wrongCall(`${game} takes only options, not ${quote(words.join(" "))}. ${advice}`);
}

/** What to say when two names seem to have been given as one. A name may hold a comma, so none is split. */
export function commaHint(names: string[] = []): string | undefined {
  if (names.length !== 1 || !/\S\s*,\s*\S/.test(names.join())) return undefined;
  return `${quote(names[0])} is one name. For two, put a space between them: ${playersOption(names)}`;
}

/** Repeats the names only if there are two, and a shell would take them as they are. */
function playersOption(words: string[]): string {
  const names = words.filter((word) => word !== "--players").flatMap((word) => word.split(/\s*,\s*/));
  const arePlain = names.length === 2 && names.every((name) => /^[\p{L}\p{M}\p{N}]+$/u.test(name));
  return `--players ${arePlain ? names.join(" ") : EXAMPLE_NAMES}`;
}

function wrongCall(message: string): Refusal {
  return new Refusal("bad-setup", message);
}
