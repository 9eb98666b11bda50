import type { Seat } from "../../../core/words.ts";
import type { UniqueSixView } from "../../../games/unique-six/words.ts";
import type { Mood } from "../../pieces/characters/character.ts";
import { afterResult, byLead } from "../../stage/moods.ts";

/** Most solo games are over by now. */
const LONG_GAME = 14;

export function moodOf({ phase, winner, players, last, totalRolls }: UniqueSixView, seat: Seat): Mood {
  if (phase === "over") return afterResult(winner, seat);
  const faces = players.map((player) => player.faces.length);
  const [own = 0] = faces.splice(seat, 1);
  if (faces.length > 0) return byLead(own - Math.max(...faces));
  if (last?.isNew) return "hopeful";
  return totalRolls > LONG_GAME ? "worried" : "waiting";
}

export function speakerOf({ phase, winner, turn }: UniqueSixView): Seat | null {
  return phase === "over" ? winner : turn;
}
