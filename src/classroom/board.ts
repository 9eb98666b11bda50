import type { ClassEvent, Played } from "./protocol.ts";

/** Who is in a class, and what they have played. The server and the teacher's page keep it by the same events. */
export class Board {
  /** Each pupil's name, by their number. */
  readonly pupils = new Map<number, string>();
  /** By the game's id, oldest first. */
  readonly results = new Map<string, { pupil: number; game: Played }>();
  isPaused = false;
  isDeleted = false;

  apply(event: ClassEvent): void {
    switch (event.type) {
      case "join":
        this.pupils.set(event.pupil, event.name);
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
      ...[...this.pupils].map(([pupil, name]): ClassEvent => ({ type: "join", pupil, name })),
      ...[...this.results.values()].map(({ pupil, game }): ClassEvent => ({ type: "result", pupil, game })),
      { type: "pause", isPaused: this.isPaused },
    ];
  }
}
