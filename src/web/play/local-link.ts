import { type Move, SEATS, type Seat } from "../../rules/words.ts";
import { seededPlan } from "../../table/plans.ts";
import { nextPlan, type Plan } from "../../table/save.ts";
import { showSeed } from "../route.ts";
import type { Action } from "../ui/menu.tsx";
import { Watched } from "../watched.ts";
import type { LocalTable } from "./local-table.ts";
import { askToQuit, isInMidGame, isUnderWay } from "./quitting.ts";
import type { Step, TableLink } from "./table-link.ts";

/** A screen's link to a table on this device. It asks before it cuts a game short. */
export class LocalLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly #table: LocalTable;

  constructor(table: LocalTable, first: Step) {
    this.#table = table;
    this.latest = new Watched(first);
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    return this.#table.latest.watch((step) => step && this.latest.set(step));
  }

  get seats(): readonly Seat[] {
    return SEATS;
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
    if (await this.replace(question, seededPlan(this.latest.value.header, seed))) showSeed(seed);
  }

  async #quit(): Promise<void> {
    const step = this.latest.value;
    if (!isInMidGame(step) || (await askToQuit(step, "Quit in mid-game?", "Quit"))) await this.#leaveSeat();
  }

  async #leaveSeat(): Promise<void> {
    // The game may have ended while the question was open.
    if (this.latest.value.view.phase !== "over") await this.#table.play({ type: "quit", seat: 0 });
  }
}
