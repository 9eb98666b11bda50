/** The sentences in which the screen and the terminal tell Unique Six. */

import { nameAt } from "../../core/game.ts";
import { FACES, isQuittingFree, type Mode, sum } from "../../core/types.ts";
import * as sayLuck from "../../i18n/compiled/luck.ts";
import * as say from "../../i18n/compiled/unique-six.ts";
import { joined, listed, percent } from "../../i18n/formats.ts";
import { rollsToSixFaces } from "./distributions.ts";
import type { UniqueSixRecord, UniqueSixView } from "./types.ts";

/** What a move did, given the view after it. */
export function tell(record: UniqueSixRecord, view: UniqueSixView): string {
  const name = nameAt(view, record.seat);
  if (record.type === "stop") return say.stops({ name, held: view.players[record.seat]?.faces.length ?? 0 });
  if (record.type === "quit") return view.phase === "over" ? say.gameEnded() : say.dropsOut({ name });
  const { face, lost } = view.last ?? {};
  if (face && lost) return say.busts({ name, face, count: lost.length, faces: listed(lost, "and") });
  const roll = { face: record.faces[0] as number, isNew: view.last?.isNew === true };
  return view.players.length === 1 ? say.youRoll(roll) : say.rolls({ name, ...roll });
}

export function narrate(record: UniqueSixRecord | null, view: UniqueSixView): string {
  const isRaceWon = view.winner !== null && view.players.length > 1;
  return joined(record && tell(record, view), stakes(view), isRaceWon && rollsTogether(view));
}

export function congratulations(rolls: number): string {
  return say.congratulations({ rolls });
}

/** The second line of a race's report. */
export function rollsTogether(view: UniqueSixView): string {
  const { players, totalRolls: rolls } = view;
  return players.length > 2
    ? say.rollsOfAll({ players: players.length, rolls })
    : say.rollsTogether({ rolls });
}

export function stakes(view: UniqueSixView): string {
  const { players, winner, quitter, atRisk = [] } = view;
  if (view.allowed.includes("stop")) {
    return say.mayStop({ name: nameAt(view, view.turn), count: atRisk.length, faces: listed(atRisk, "and") });
  }
  if (winner === null) return quitter === null ? needs(view) : say.nobodyWins();
  const rolls = players[winner]?.rolls ?? 0;
  if (players.length === 1) return congratulations(rolls);
  const name = nameAt(view, winner);
  return quitter === null
    ? say.wins({ name, rolls })
    : say.winsByForfeit({ name, quitter: nameAt(view, quitter) });
}

export function costOfQuitting({ players, out = [] }: UniqueSixView, mode: Mode): string {
  if (mode === "online" && players.length - out.length > 2) return say.quitDropsOut();
  return isQuittingFree(mode) ? say.quitVoids() : say.quitLoses();
}

function needs(view: UniqueSixView): string {
  const missing = FACES.filter((face) => !view.players[view.turn]?.faces.includes(face));
  const values = { missing: missing.length, faces: listed(missing, "and") };
  return view.players.length === 1
    ? say.youNeed(values)
    : say.needs({ name: nameAt(view, view.turn), ...values });
}

/** Below this share of games, the sentence on luck begins with "Only". */
const RARE = 0.15;

/** How lucky a finished solo game was. */
export function luck(rolls: number): string {
  const chances = rollsToSixFaces(rolls);
  const thisSoon = sum(chances);
  if (thisSoon < 0.5)
    return (thisSoon < RARE ? sayLuck.thisSoon : sayLuck.oftenThisSoon)({ share: percent(thisSoon) });
  const thisLate = 1 - sum(chances.slice(0, -1));
  if (thisLate >= 0.5) return sayLuck.middling();
  if (thisLate < 0.01) return sayLuck.hardlyEverThisLate();
  return (thisLate < RARE ? sayLuck.thisLate : sayLuck.oftenThisLate)({ share: percent(thisLate) });
}
