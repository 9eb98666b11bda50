/** The daily match's terms. A day is written "2026-12-25", and the match's id begins with it. */
import type { Entrant } from "../../core/game.ts";
import { DEFAULTS, type DiceRollerPlan } from "./setup.ts";
import { HOUSE_RULES } from "./types.ts";

export const DAILY = { slot: "daily", games: 5, money: 1000, bet: 10 } as const;
export const DAILY_PREFIX = "daily-";

/** `tail` tells this match from other people's of the same day. */
export function dailyPlan(
  day: string,
  tail: string,
  player: Entrant,
  rival: Entrant,
): DiceRollerPlan & { id: string } {
  const { money, games } = DAILY;
  return {
    id: `${DAILY_PREFIX}${day}-${tail}`,
    game: "dice-roller",
    setup: {
      mode: "computer",
      players: [
        { ...player, money },
        { ...rival, money, computer: "perfect" },
      ],
      dice: DEFAULTS.dice,
      rolls: DEFAULTS.rolls,
      houseRules: [...HOUSE_RULES],
      length: games,
      seed: DAILY_PREFIX + day,
      round: 1,
    },
  };
}

/** The day of a daily match. The same seed at the ordinary table is none. */
export function dayOfMatch(id: string): string | undefined {
  const day = /^daily-(\d{4}-\d\d-\d\d)-/.exec(id)?.[1];
  return day && !Number.isNaN(Date.parse(day)) ? day : undefined;
}
