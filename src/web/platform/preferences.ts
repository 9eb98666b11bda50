/** What this browser remembers besides games. Without storage, it lasts as long as the page. */

import { defaultName } from "../../core/names.ts";
import { DEFAULTS } from "../../games/dice-roller/setup.ts";
import { SEATS } from "../../games/dice-roller/words.ts";
import { Watched } from "./watched.ts";

const KEY = "sixfold.preferences";
const VERSION = 1;

const AT_FIRST = {
  version: VERSION,
  /** Empty until one is chosen: then the system's light or dark setting decides. */
  theme: "",
  muted: false,
  quick: false,
  odds: true,
  // The first window, as it was last filled in.
  names: SEATS.map(defaultName),
  characters: ["fox", "owl"],
  money: SEATS.map((): number => DEFAULTS.money),
  dice: DEFAULTS.dice as number,
  rolls: DEFAULTS.rolls as number,
  computer: false,
  computerCharacter: "robot",
  /** Empty while the computer goes by its character's name. */
  computerName: "",
};

export type Preferences = typeof AT_FIRST;

function hasShapeOf(model: unknown, value: unknown): boolean {
  if (!Array.isArray(model)) return typeof value === typeof model;
  return Array.isArray(value) && model.every((item, index) => hasShapeOf(item, value[index]));
}

/** Keeps what a newer version stored, and replaces only what is damaged. */
function load(): Preferences {
  try {
    const stored = { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
    for (const [key, model] of Object.entries(AT_FIRST)) {
      if (!hasShapeOf(model, stored[key])) stored[key] = model;
    }
    return stored;
  } catch {
    return AT_FIRST;
  }
}

export const preferences = new Watched(load());
addEventListener("storage", ({ key }) => key === KEY && preferences.set(load()));

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...change });
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences.value));
  } catch {
    // Blocked or full storage is reported where a game is at stake.
  }
}
