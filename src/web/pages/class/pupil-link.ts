/** A pupil's tables, one for each experiment. They are on the device, so play needs no network. */

import type { Plan } from "../../../core/game.ts";
import { chanceOf } from "../../../core/seeded.ts";
import { type Move, sum } from "../../../core/types.ts";
import { drawnIn, type Experiment } from "../../../experiments/experiment.ts";
import { EXPERIMENTS } from "../../../experiments/index.ts";
import { definitionOf } from "../../../games/index.ts";
import { threw } from "../../../i18n/compiled/class.ts";
import { listed } from "../../../i18n/formats.ts";
import { FIRST_EXPERIMENT, type Played } from "../../../online/class/protocol.ts";
import { newHeader, type Save } from "../../../table/save.ts";
import { Table } from "../../../table/table.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { ownPlayer } from "../../platform/preferences.ts";
import { Watched } from "../../platform/watched.ts";
import type { Action } from "../../shell/notices.tsx";
import { storageChanged } from "../../storage/tabs.ts";
import { LocalLink } from "../../table/local-link.ts";
import { LocalTable, unlessOvertaken } from "../../table/local-table.ts";
import { type OnlineState, type Step, stepOf, type TableLink } from "../../table/table-link.ts";
import type { PupilClient } from "./pupil-client.ts";

export abstract class PupilLink implements TableLink {
  abstract readonly latest: Watched<Step>;
  readonly online: Watched<OnlineState>;
  readonly seats = [0];
  actions: Action[] = [];
  protected readonly client: PupilClient;
  protected readonly experiment: Experiment;
  protected readonly plan: Plan;

  constructor(client: PupilClient, experiment: Experiment) {
    this.client = client;
    this.experiment = experiment;
    this.plan = planOf(client, experiment);
    this.online = new Watched(this.#online());
  }

  /** Follows the class, until the function that it gives is called. */
  follow(): () => void {
    this.online.set(this.#online());
    return this.client.status.watch(() => this.online.set(this.#online()));
  }

  abstract play(move: Move, n: number): Promise<void>;

  async again(): Promise<void> {}

  newSettings(): void {}

  /** A paused class holds the buttons still, as a lost connection does at an online table. */
  #online(): OnlineState {
    const isConnected = !this.client.status.value?.isPaused;
    const noBets = { nextBet: undefined, askedBet: undefined, askForBet: async (): Promise<void> => {} };
    return { isConnected, isAgainBarred: false, notes: [], ...noBets };
  }
}

/** For trials of one throw. Each is kept with the unsent trials, and not in History, which it would flood. */
export class ThrowLink extends PupilLink {
  readonly latest = new Watched(stepOf(this.#newTable()));

  async play(move: Move): Promise<void> {
    const table = this.#newTable();
    const record = table.decide(move);
    table.apply(record);
    this.client.noteBegun(this.experiment.id);
    this.client.handIn(this.experiment.id, playedOf(table.save()));
    const { faces = [] } = record;
    const narrate = (): string => threw({ faces: listed(faces, "and"), total: sum(faces) });
    // Each throw has a new table. The first header stays, so that the screen sees one game.
    this.latest.set({
      ...stepOf(table, record),
      header: this.latest.value.header,
      definition: { ...table.definition, narrate },
    });
  }

  onShown(): void {
    this.client.noteBegun(null);
  }

  #newTable(): Table {
    return new Table(definitionOf(this.plan.game), newHeader(this.plan), chanceOf(this.plan.setup));
  }
}

/** For trials that are a whole game or match. Each is stored move by move, apart from the device's own games. */
export class GameLink extends PupilLink {
  readonly latest: Watched<Step>;
  readonly #table: LocalTable;
  /** Plays the computer's seat. */
  readonly #local: LocalLink;

  static async open(client: PupilClient, experiment: Experiment): Promise<GameLink> {
    const table = await tableOf(client, experiment);
    const plan = planOf(client, experiment);
    const player = table.latest.value?.header.setup.players[0];
    // After a change of name, the trial under way goes on under the new one.
    if (player && player.name !== client.name)
      await table.amend((header) => ({ ...header, setup: { ...header.setup, players: plan.setup.players } }));
    await setUp(table, experiment, player ? undefined : plan);
    return new GameLink(client, experiment, table);
  }

  private constructor(client: PupilClient, experiment: Experiment, table: LocalTable) {
    super(client, experiment);
    this.#table = table;
    this.#local = new LocalLink(table, table.latest.value as Step);
    this.latest = this.#local.latest;
  }

  override follow(): () => void {
    const stops = [
      super.follow(),
      this.#local.follow(),
      // History, in another tab, may delete the game.
      this.#table.latest.watch((step) => step || setUp(this.#table, this.experiment, this.plan)),
      storageChanged.watch(() => this.#table.catchUp()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  play(move: Move, n: number): Promise<void> {
    this.client.noteBegun(this.experiment.id);
    return this.#table.play(move, n);
  }

  override async again(): Promise<void> {
    this.client.checkBetweenTrials();
    await setUp(this.#table, this.experiment, this.plan);
  }

  /** Also called after a reload, which sends a trial that had ended just before it. */
  onShown(): void {
    this.onLanded();
    const hasThrown = this.#table.save()?.moves.some(({ faces }) => faces);
    this.client.noteBegun(hasThrown && !this.#isFinished ? this.experiment.id : null);
    this.#local.onShown();
  }

  /** A trial is sent as soon as its last die rests, before the celebration ends. */
  onLanded(): void {
    const save = this.#table.save();
    if (save && this.#isFinished) this.client.handIn(this.experiment.id, playedOf(save));
  }

  get #isFinished(): boolean {
    return this.experiment.outcomeOf(this.latest.value.view) !== undefined;
  }
}

/** Clears the games of the pupil who had this device before. */
export async function clearTables(client: PupilClient): Promise<void> {
  for (const experiment of EXPERIMENTS) {
    const table = await tableOf(client, experiment);
    if (table.latest.value) await table.start(null);
  }
}

async function tableOf(client: PupilClient, experiment: Experiment): Promise<LocalTable> {
  const slot = `class/${client.code}${experiment.id === FIRST_EXPERIMENT ? "" : `/${experiment.id}`}`;
  const table = new LocalTable(definitionOf(planOf(client, experiment).game), slot);
  await table.catchUp();
  return table;
}

function planOf({ name = "" }: PupilClient, experiment: Experiment): Plan {
  return experiment.plan({ name, character: characterOf(ownPlayer().character).id });
}

/** Starts a new trial, if given its plan, and sets the experiment's bet at a table that has had no move. */
async function setUp(table: LocalTable, { bet }: Experiment, plan: Plan | undefined): Promise<void> {
  if (plan) await table.start(plan);
  if (bet && table.latest.value?.n === 0)
    await table.play({ type: "bet", seat: 0, amount: bet }, 0).catch(unlessOvertaken);
}

function playedOf({ id, startedAt, moves }: Save): Played {
  return { id, startedAt, ...drawnIn(moves) };
}
