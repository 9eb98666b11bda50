import { COMPUTER_OPTION } from "../../flags.ts";
import type { TerminalGame } from "../../game.ts";

export const uniqueSix: TerminalGame = {
  description: "roll a die until all six faces have come up, alone or as a race",
  players: "one name, or two to six for a race",
  example: "sixfold unique-six --players Ann Bo     race for six faces",
  options: [
    { flags: "--house-rules <rules...>", help: "press-on, for a race", alsoFor: ["odds", "simulate"] },
    COMPUTER_OPTION,
  ],
  plain: () => import("./plain.ts"),
  attended: () => import("./attended.ts"),
  figures: () => import("./figures.ts"),
};
