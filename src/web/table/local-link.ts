import { computerMove, type Entrant, nextMove, peopleIn } from "../../core/game.ts";
import type { Move, Seat } from "../../core/types.ts";
import * as say from "../../i18n/compiled/table-actions.ts";
import { type Header, recast } from "../../table/save.ts";
import { between, paced } from "../platform/motion.ts";
import { changeSeats, ownPlayer } from "../platform/preferences.ts";
import { withCharacter, withOwnName } from "../platform/seats.ts";
import { Watched } from "../platform/watched.ts";
import type { Action } from "../shell/notices.tsx";
import { isDialogOpen } from "../ui/focus.ts";
import { type LocalTable, unlessOvertaken } from "./local-table.ts";
import { newSettings, playAgain, quitTable, reseed } from "./replacing.ts";
import { ownMove, type Step, type TableLink } from "./table-link.ts";

/** A screen's link to a table on this device. It also plays the computer's seats. */
export class LocalLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly #table: LocalTable;
  /** The step at which the computer is thinking. */
  #thinking: Step | undefined;

  constructor(table: LocalTable, first: Step) {
    this.#table = table;
    this.latest = new Watched(first);
  }

  /** Follows the table, until the function that it gives is called. */
  follow(): () => void {
    const stop = this.#table.latest.watch((step) => step && this.latest.set(step));
    return () => {
      stop();
      this.#thinking = undefined;
    };
  }

  get seats(): readonly Seat[] {
    return peopleIn(this.latest.value.header.setup);
  }

  get actions(): Action[] {
    const { view, header } = this.latest.value;
    const { seed } = header.setup;
    const isSolo = view.players.length === 1;
    return [
      seed !== undefined && { label: say.beginSeed(), run: () => this.#reseed(seed) },
      seed !== undefined && { label: say.leaveSeed(), run: () => this.#reseed(undefined) },
      !isSolo && { label: say.newSettings(), run: () => this.newSettings() },
      !isSolo &&
        view.phase !== "over" && {
          label: say.quit(),
          run: () => quitTable(this.#table),
        },
    ].filter((action) => action !== false);
  }

  play(move: Move, n: number): Promise<void> {
    return this.#table.play(move, n);
  }

  recast(seat: Seat, { name, character }: Entrant): void {
    const { players } = this.latest.value.header.setup;
    const isRenamed = name !== players[seat]?.name;
    if (isRenamed) changeSeats((seats) => withOwnName(seats, name));
    if (character && character !== players[seat]?.character)
      changeSeats((seats) => withCharacter(seats, seat, character));
    // A name that this device knows brings its character along.
    const entrant = { name, character: isRenamed ? ownPlayer().character : character };
    this.#table.amend((header) => recast(header, players.with(seat, entrant))).catch(unlessOvertaken);
  }

  amend(change: (header: Header) => Header): Promise<void> {
    return this.#table.amend(change);
  }

  /** The computer moves where no person can. The coin is left to the player. */
  async onShown(): Promise<void> {
    const step = this.latest.value;
    if (!nextMove(step) || ownMove(step, this) || this.#thinking === step) return;
    this.#thinking = step;
    const isDue = (): boolean => this.#thinking === step && this.latest.value === step;
    const move = await thinkOver(step, isDue);
    if (isDue()) await this.play(move, step.n).catch(unlessOvertaken);
  }

  async again(): Promise<void> {
    await playAgain(this.#table, this.latest.value.header);
  }

  async newSettings(): Promise<void> {
    await newSettings(this.#table, this.latest.value.header);
  }

  async #reseed(seed: string | undefined): Promise<void> {
    await reseed(this.#table, this.latest.value.header, seed);
  }
}

/** The computer's move at its turn, after a breath such as a person would take. It stops waiting once not `isDue`. */
async function thinkOver(step: Step, isDue: () => boolean): Promise<Move> {
  const usual = nextMove(step) as Move;
  const move = computerMove(step, step.header.setup) as Move;

  // It waits less when the player has no new throw to read, and hardly at all before a foregone move.
  const { record } = step;
  const isNews = !record || (record.faces && record.seat !== move.seat);
  const thought = isNews || move.type !== usual.type ? 1 : 0.5;
  const breath = step.definition.foregone?.(step.view) ? 0.1 : thought;
  // It waits while the player reads or answers something.
  do await new Promise((resolve) => setTimeout(resolve, paced(breath * between(600, 1000))));
  while (isDue() && isDialogOpen());
  return move;
}
