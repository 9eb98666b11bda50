import { diceRoller as classic } from "./definition.ts";

/** What a screen starts with: the classic game, and the rest once a table needs it. */
export const diceRoller: typeof classic = {
  ...classic,
  fuller: async ({ houseRules, length }) =>
    houseRules || length !== undefined ? (await import("./house/definition.ts")).diceRoller : undefined,
};
