/** A race with somebody at the keyboard. */
import { styleText } from "node:util";
import { nameAt, type Setup } from "../../../core/game.ts";
import type { WinOdds } from "../../../core/study.ts";
import { FACES, type Face, type Seat } from "../../../core/types.ts";
import { rollsTogether, stakes, tell } from "../../../games/unique-six/commentary.ts";
import type { UniqueSixRecord, UniqueSixView } from "../../../games/unique-six/types.ts";
import { RACE_RULES } from "../../../games/unique-six/types.ts";
import { count, listed, percent } from "../../../i18n/formats.ts";
import { askComputers, choose } from "../../attended/prompts.ts";
import { announce, colouredName, inColourOf, say } from "../../attended/screen.ts";
import type { Attended, MenuEntry } from "../../game.ts";

const PRESS_ON = "after a new face, stop or roll on; a repeat loses the turn's faces";

export const attended: Attended<Setup, UniqueSixView> = {
  rules: "Roll in turn. The first to get all six faces wins.",
  extras: { label: "House rule or the computer", ask: askExtras },
  houseRules: ({ houseRules }) => (houseRules ? [`Press on: ${PRESS_ON}.`] : []),
  menu(view): Record<"throw" | "stop", MenuEntry> {
    const atRisk = listed(view.atRisk ?? [], "and");
    return {
      throw: { label: atRisk ? `Press on, and risk ${atRisk}` : `Roll for ${colouredName(view, view.turn)}` },
      stop: { label: `Stop, and keep ${atRisk}`, shortcut: "s" },
    };
  },
  // More than two chances are easier to read down the rows than along a line.
  situation: (view, chances, { win }: WinOdds) =>
    view.players.length > 2
      ? [...racePicture(view, win), stakes(view)]
      : [...racePicture(view), stakes(view), ...chances],
  showResult(record: UniqueSixRecord, view): void {
    if (record.type !== "quit") say(tell(record, view));
    if (view.phase === "over") announce(racePicture(view), stakes(view), rollsTogether(view));
  },
};

async function askExtras({ houseRules, ...setup }: Setup): Promise<Setup> {
  const options = [
    { value: false, label: "None" },
    { value: true, label: "Press on", hint: PRESS_ON },
  ];
  const isOn = await choose("House rule", options, houseRules !== undefined);
  return askComputers(isOn ? { ...setup, houseRules: RACE_RULES } : setup);
}

/** A row for each player. The name comes last, so that its width cannot shift the columns. */
function racePicture(view: UniqueSixView, chances?: number[]): string[] {
  return view.players.map(({ rolls }, seat) => {
    const track = FACES.map((face) => cell(view, seat, face)).join(view.houseRules ? "" : " ");
    const chance = chances ? styleText("dim", `${percent(chances[seat] ?? 0).padStart(4)}  `) : "";
    return `${inColourOf(seat, track)}  ${chance}${nameAt(view, seat)}, ${count(rolls, "roll")}`;
  });
}

/** A face that a repeat would lose stands in brackets. */
function cell({ players, turn, atRisk }: UniqueSixView, seat: Seat, face: Face): string {
  const shown = players[seat]?.faces.includes(face) ? String(face) : "·";
  if (!atRisk) return shown;
  return seat === turn && atRisk.includes(face) ? `(${shown})` : ` ${shown} `;
}
