import { standingOf } from "../core/game.ts";
import { definitionOf } from "../games/index.ts";
import { csvLine, type Ending } from "./csv.ts";
import { digestOf } from "./digest.ts";
import { replay } from "./replay.ts";
import type { Save } from "./save.ts";

/** By a game's last move. Any other leaves it to the dice. */
const ENDINGS: Record<string, Ending> = { flip: "coin", drop: "drop", quit: "quit" };

/** Writes the lines of one file. Copies of a match that went different ways have their first games in common. */
export class CsvGames {
  /** Each stands for a match's id and all its moves up to the end of a game. */
  readonly #written = new Set<string>();

  get count(): number {
    return this.#written.size;
  }

  /** The lines for a save's finished games that are not yet written. One that breaks the rules is refused. */
  linesOf(save: Save): string {
    const { id, startedAt, game, moves } = save;
    const { study } = definitionOf(game);
    const lines: string[] = [];
    let [number, firstMove, digest] = [0, 0, id];
    replay(save, (table) => {
      const position = table.position();
      if (standingOf(position).games === number) return;
      const played = moves.slice(firstMove, table.moves.length);
      [number, firstMove, digest] = [number + 1, table.moves.length, digestOf([digest, played])];
      if (this.#written.has(digest)) return;
      this.#written.add(digest);
      const { view } = position;
      const ended = ENDINGS[played.at(-1)?.type ?? ""] ?? "dice";
      for (const [seat, score] of study.scoresOf(view, played).entries())
        lines.push(
          csvLine({ id, startedAt, game, number, name: view.players[seat]?.name ?? "", ...score, ended }),
        );
    });
    return lines.join("");
  }
}
