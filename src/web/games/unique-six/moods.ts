import type { Seat } from "../../../core/types.ts";
import type { UniqueSixView } from "../../../games/unique-six/types.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { afterResult, byLead, type Moods } from "../../table/moods.ts";

/** Most solo games are over by now. */
const LONG_GAME = 14;

export const MOODS: Moods<UniqueSixView> = {
  moodOf: (view, seat) => (isBust(view, seat) ? "dismayed" : moodOf(view, seat)),
  speakerOf: ({ phase, winner, turn }) => (phase === "over" ? winner : turn),
  reactionOf: ({ view, record }, seat) => (record && isBust(view, seat) ? "bust" : undefined),
};

/** Whether a seat has just lost faces to a repeat. */
function isBust({ phase, last }: UniqueSixView, seat: Seat): boolean {
  return phase !== "over" && last?.seat === seat && last.lost !== undefined;
}

function moodOf({ phase, winner, players, last, totalRolls }: UniqueSixView, seat: Seat): Mood {
  if (phase === "over") return afterResult(winner, seat);
  const faces = players.map((player) => player.faces.length);
  const [own = 0] = faces.splice(seat, 1);
  if (faces.length > 0) return byLead(own - Math.max(...faces));
  if (last?.isNew) return "hopeful";
  return totalRolls > LONG_GAME ? "worried" : "waiting";
}
