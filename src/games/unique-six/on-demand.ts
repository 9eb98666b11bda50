import { uniqueSix as classic } from "./definition.ts";

/** What a screen starts with: the classic game, and press on once a table needs it. */
export const uniqueSix: typeof classic = {
  ...classic,
  fuller: async ({ houseRules }) => houseRules && (await import("./press-on/definition.ts")).uniqueSix,
};
