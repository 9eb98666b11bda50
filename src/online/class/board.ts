import type { ClassEvent, Played } from "./protocol.ts";

/** Who is in a class, and what they have played. The server and the teacher's page keep it by the same events. */
export class Board {
  /** Each pupil's name and place among their namesakes, by their number. */
  readonly pupils = new Map<number, { name: string; nth: number }>();
  /** By the game's id, oldest first. */
  readonly results = new Map<string, { pupil: number; game: Played }>();
  isPaused = false;
  isDeleted = false;

  apply(event: ClassEvent): void {
    switch (event.type) {
      case "join":
      case "rename":
        if (event.type === "join" || this.pupils.has(event.pupil))
          this.pupils.set(event.pupil, { name: event.name, nth: event.nth ?? 1 });
        break;
      case "hand-over":
        break;
      case "result":
        // The pupil may have been removed in the same step.
        if (this.pupils.has(event.pupil)) this.results.set(event.game.id, event);
        break;
      case "remove-pupil":
        this.pupils.delete(event.pupil);
        for (const [id, { pupil }] of this.results) if (pupil === event.pupil) this.results.delete(id);
        break;
      case "remove-result":
        this.results.delete(event.game);
        break;
      case "pause":
        this.isPaused = event.isPaused;
        break;
      case "afresh":
        this.results.clear();
        break;
      case "delete":
        this.isDeleted = true;
        break;
      default:
        event satisfies never;
    }
  }

  /** The fewest events that make this board from an empty one. */
  events(): ClassEvent[] {
    return [
      ...[...this.pupils].map(([pupil, label]): ClassEvent => ({ type: "join", pupil, ...label })),
      ...[...this.results.values()].map(({ pupil, game }): ClassEvent => ({ type: "result", pupil, game })),
      { type: "pause", isPaused: this.isPaused },
    ];
  }
}

/** How many games took each number of rolls. */
export function countsOf(lengths: Iterable<number>): number[] {
  const counts: number[] = [];
  for (const rolls of lengths) counts[rolls] = (counts[rolls] ?? 0) + 1;
  return Array.from(counts, (count = 0) => count);
}
