import type { View } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Move, MoveRecord } from "../../core/types.ts";
import { pause, rested } from "../platform/motion.ts";
import { Watched } from "../platform/watched.ts";
import { announcement } from "../ui/announcer.tsx";
import type { Step, TableLink } from "./table-link.ts";

/** Past this many moves behind, the screen skips ahead rather than acting each one out. */
const MOST_BEHIND = 3;
/** A new table is not played by the second half of a double press. */
const NEW_TABLE_MS = 450;

/** What the screen shows. Its view lags behind the table until the dice rest, so nothing leaks early. */
export interface Scene<V extends View = View> extends Step<V> {
  /** The move that was pressed, until the table answers. */
  asked: Move | null;
  /** The throw or flip that is in the air. */
  flying: MoveRecord | null;
  /** The move that has just come to rest, while its payout or celebration runs. */
  landed: MoveRecord | null;
  /** The last move of the table has been acted out, and its winner is being celebrated. */
  isFinale: boolean;
  /** From a press until everything rests. */
  busy: boolean;
  /** Why the last press came to nothing, until the table or its connection moves on. */
  problem: Refusal | undefined;
}

/** Acts out a table's moves one at a time, and passes presses on when nothing is moving. */
export class Presenter<V extends View = View> {
  readonly scene: Watched<Scene<V>>;
  readonly #link: TableLink;
  #queue: Step<V>[] = [];
  #acting = false;
  #pressing = false;
  /** The screen has gone, and with it anything left to show or say. */
  #isStopped = false;

  constructor(link: TableLink) {
    this.#link = link;
    const still = {
      asked: null,
      flying: null,
      landed: null,
      isFinale: false,
      busy: false,
      problem: undefined,
    };
    this.scene = new Watched<Scene<V>>({ ...(link.latest.value as Step<V>), ...still });
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    const stop = this.#link.latest.watch((step) => {
      this.#queue.push(step as Step<V>);
      if (!this.#acting) this.#actOut();
    });
    let wasConnected = this.#link.online?.value.isConnected;
    const stopOnline = this.#link.online?.watch(({ isConnected }) => {
      if (isConnected && !wasConnected) this.#show({ problem: undefined });
      wasConnected = isConnected;
    });
    this.#link.onShown?.();
    return () => {
      stop();
      stopOnline?.();
      this.#isStopped = true;
      announcement.set("");
    };
  }

  /** Plays the moves of one press, such as a new bet and a throw. */
  press(...moves: Move[]): void {
    let { n } = this.scene.value;
    this.#ask(moves.at(-1) ?? null, async () => {
      for (const move of moves) {
        await this.#link.play(move, n);
        n = this.#link.latest.value.n;
      }
    });
  }

  again(): void {
    this.#ask(null, () => this.#link.again());
  }

  async #ask(move: Move | null, action: () => Promise<void>): Promise<void> {
    if (this.scene.value.busy) return;
    this.#pressing = true;
    this.#show({ asked: move, problem: undefined });
    let problem: Refusal | undefined;
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Somebody else moved first, or has yet to agree, and the table shows that.
      if (error.code !== "stale" && error.code !== "too-soon") problem = error;
    } finally {
      this.#pressing = false;
      this.#show({ asked: null, problem });
    }
  }

  async #actOut(): Promise<void> {
    this.#acting = true;
    while (this.#queue.length > 0) {
      if (this.#queue.length > MOST_BEHIND) this.#queue = this.#queue.slice(-1);
      await this.#act(this.#queue.shift() as Step<V>);
      if (this.#isStopped) return;
    }
    this.#acting = false;
    this.#show({ landed: null, isFinale: false });
    this.#link.onShown?.();
  }

  async #act(step: Step<V>): Promise<void> {
    const { record, definition, view, header } = step;
    announcement.set("");
    if (record?.faces || record?.coin) {
      this.#show({ asked: null, flying: record, landed: null, problem: undefined });
      await rested();
    }
    if (this.#isStopped) return;
    if (header.id !== this.scene.value.header.id) pause(NEW_TABLE_MS);
    this.#show({ ...step, flying: null, landed: record, isFinale: false, problem: undefined });
    announcement.set(definition.narrate(record, view));
    this.#link.onLanded?.();
    await rested();
    if (record && view.phase === "over") {
      this.#show({ landed: null, isFinale: true });
      await rested();
    }
  }

  #show(change: Partial<Scene<V>>): void {
    this.scene.set({ ...this.scene.value, ...change, busy: this.#acting || this.#pressing });
  }
}
