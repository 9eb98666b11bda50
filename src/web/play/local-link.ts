import { Refusal } from "../../rules/refusal.ts";
import { type Move, SEATS, type Seat } from "../../rules/words.ts";
import { nextPlan, seededPlan } from "../../table/plans.ts";
import { isInMidGame } from "../../table/quitting.ts";
import type { Plan } from "../../table/save.ts";
import { nextMove } from "../../table/table.ts";
import { between, paced } from "../motion.ts";
import type { Action } from "../ui/menu.tsx";
import { Watched } from "../watched.ts";
import type { LocalTable } from "./local-table.ts";
import { askToQuit, isUnderWay } from "./quitting.ts";
import type { Step, TableLink } from "./table-link.ts";

const HUMAN: Seat = 0;

/** A screen's link to a table on this device. It plays the computer's seat, and asks before it cuts a game short. */
export class LocalLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly #table: LocalTable;
  #computerTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: LocalTable, first: Step) {
    this.#table = table;
    this.latest = new Watched(first);
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    const stop = this.#table.latest.watch((step) => step && this.latest.set(step));
    return () => {
      stop();
      clearTimeout(this.#computerTimer);
    };
  }

  get seats(): readonly Seat[] {
    return this.latest.value.header.setup.mode === "computer" ? [HUMAN] : SEATS;
  }

  get actions(): Action[] {
    const { view, header } = this.latest.value;
    const { seed } = header.setup;
    const isSolo = view.players.length === 1;
    return [
      seed !== undefined && { label: "Begin the seed again", run: () => this.#reseed(seed) },
      seed !== undefined && { label: "Leave the seed", run: () => this.#reseed(undefined) },
      !isSolo && { label: "New settings", run: () => this.newSettings() },
      !isSolo && view.phase !== "over" && { label: "Quit", run: () => this.#quit() },
    ].filter((action) => action !== false);
  }

  play(move: Move, n: number): Promise<void> {
    return this.#table.play(move, n);
  }

  /** The computer takes a breath, as a person would, and throws. The coin is left to the player. */
  onShown(): void {
    clearTimeout(this.#computerTimer);
    const { view, n } = this.latest.value;
    const move = nextMove(view);
    if (move?.type !== "throw" || this.seats.includes(move.seat)) return;
    this.#computerTimer = setTimeout(
      () => this.play(move, n).catch(unlessOvertaken),
      paced(between(600, 1000)),
    );
  }

  async again(): Promise<void> {
    await this.replace("Start a new game?", nextPlan(this.latest.value.header));
  }

  newSettings(): void {
    this.replace("Change the settings?", null);
  }

  /** Replaces the table, which counts as quitting it. Gives false if the player would rather play on. */
  async replace(question: string, plan: Plan | null): Promise<boolean> {
    if (isUnderWay(this.latest.value)) {
      if (!(await askToQuit(this.latest.value, question, "End this game"))) return false;
      await this.#leaveSeat();
    }
    await this.#table.start(plan);
    return true;
  }

  async #reseed(seed: string | undefined): Promise<void> {
    const question = seed === undefined ? "Leave the seed?" : "Begin the seed again?";
    await this.replace(question, seededPlan(this.latest.value.header, seed));
  }

  async #quit(): Promise<void> {
    const step = this.latest.value;
    if (!isInMidGame(step.view) || (await askToQuit(step, "Quit in mid-game?", "Quit")))
      await this.#leaveSeat();
  }

  async #leaveSeat(): Promise<void> {
    await this.#table.play({ type: "quit", seat: HUMAN }).catch(unlessOvertaken);
  }
}

/** While the computer waits or a question is open, the game may end, or go on in another tab. */
function unlessOvertaken(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}
