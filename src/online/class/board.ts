import type { Finding } from "../../experiments/experiment.ts";
import { EXPERIMENTS } from "../../experiments/index.ts";
import { type ClassEvent, FIRST_EXPERIMENT, type Played } from "./protocol.ts";

interface Counted {
  pupil: number;
  experiment: string;
  game: Played & Finding;
}

/** Who is in a class, and what they have guessed and played. The server and the teacher's page keep it by the same events. */
export class Board {
  /** Each pupil's name and place among their namesakes, and their guess in each experiment, by their number. */
  readonly pupils = new Map<number, { name: string; nth: number; guesses: Map<string, number> }>();
  /** By the game's id, oldest first. */
  readonly results = new Map<string, Counted>();
  /** Classes stored before there were several experiments showed the answer from the start. A later one's log begins by hiding it. */
  readonly revealed = new Set([FIRST_EXPERIMENT]);
  experiment = FIRST_EXPERIMENT;
  title = "";
  /** The digest of the teacher link's secret, once there is a link. */
  link = "";
  isPaused = false;
  isDeleted = false;

  apply(event: ClassEvent): void {
    switch (event.type) {
      case "join":
      case "rename": {
        const guesses = event.type === "join" ? new Map() : this.pupils.get(event.pupil)?.guesses;
        if (guesses) this.pupils.set(event.pupil, { name: event.name, nth: event.nth ?? 1, guesses });
        break;
      }
      case "hand-over":
        break;
      case "result": {
        const { pupil, experiment = FIRST_EXPERIMENT, game } = event;
        const { outcome = game.faces.length } = game;
        // The pupil may have been removed in the same step.
        if (this.pupils.has(pupil))
          this.results.set(game.id, { pupil, experiment, game: { ...game, outcome } });
        break;
      }
      case "guess":
        this.pupils.get(event.pupil)?.guesses.set(event.experiment, event.guess);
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
      case "pick":
        this.experiment = event.experiment;
        this.isPaused = false;
        break;
      case "reveal":
        if (event.isRevealed) this.revealed.add(event.experiment);
        else this.revealed.delete(event.experiment);
        break;
      case "afresh": {
        const { experiment = FIRST_EXPERIMENT } = event;
        for (const { game } of this.resultsOf(experiment)) this.results.delete(game.id);
        for (const { guesses } of this.pupils.values()) guesses.delete(experiment);
        if (event.experiment) this.revealed.delete(experiment);
        break;
      }
      case "title":
        this.title = event.title;
        break;
      case "link":
        this.link = event.link;
        break;
      case "delete":
        this.isDeleted = true;
        break;
      default:
        event satisfies never;
    }
  }

  resultsOf(experiment: string): Counted[] {
    return [...this.results.values()].filter((result) => result.experiment === experiment);
  }

  /** The fewest events that make this board from an empty one. */
  events(): ClassEvent[] {
    return [
      ...[...this.pupils].flatMap(([pupil, { guesses, ...label }]): ClassEvent[] => [
        { type: "join", pupil, ...label },
        ...[...guesses].map(
          ([experiment, guess]): ClassEvent => ({ type: "guess", pupil, experiment, guess }),
        ),
      ]),
      ...[...this.results.values()].map((result): ClassEvent => ({ type: "result", ...result })),
      ...EXPERIMENTS.map(
        ({ id }): ClassEvent => ({ type: "reveal", experiment: id, isRevealed: this.revealed.has(id) }),
      ),
      { type: "pick", experiment: this.experiment },
      { type: "pause", isPaused: this.isPaused },
      { type: "title", title: this.title },
      { type: "link", link: this.link },
    ];
  }
}
