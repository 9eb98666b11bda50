import type { TerminalGame } from "../../game.ts";

export const uniqueSix: TerminalGame = {
  description: "roll a die until all six faces have come up, alone or as a race",
  players: "one name, or two for a race",
  example: "sixfold unique-six --players Ann Bo     race for six faces",
  plain: () => import("./plain.ts"),
  attended: () => import("./attended.ts"),
  figures: () => import("./figures.ts"),
};
