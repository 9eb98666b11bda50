import { nameAt, type Setup } from "../../../core/game.ts";
import { FACES } from "../../../core/words.ts";
import { rollsTogether, stakes, tell } from "../../../games/unique-six/commentary.ts";
import type { UniqueSixRecord, UniqueSixView } from "../../../games/unique-six/words.ts";
import { count } from "../../../messages/formats.ts";
import { colouredName, inColourOf } from "../../attended/pictures.ts";
import { announce, say } from "../../attended/screen.ts";
import type { Attended } from "../../game.ts";

export const attended: Attended<Setup, UniqueSixView> = {
  rules: "Roll in turn. The first to get all six faces wins.",
  menu: (view) => ({
    throw: { label: `Roll for ${colouredName(view, view.turn)}` },
    stop: { label: "Stop" },
  }),
  situation: (view, chances) => [...racePicture(view), stakes(view), ...chances],
  showResult(record: UniqueSixRecord, view): void {
    if (record.type !== "quit") say(tell(record, view));
    if (view.phase === "over") announce(racePicture(view), stakes(view), rollsTogether(view));
  },
};

/** A row for each player. The name comes last, so that no name can upset the columns. */
function racePicture(view: UniqueSixView): string[] {
  return view.players.map(({ faces, rolls }, seat) => {
    const track = FACES.map((face) => (faces.includes(face) ? face : "·")).join(" ");
    return `${inColourOf(seat, track)}  ${nameAt(view, seat)}, ${count(rolls, "roll")}`;
  });
}
