import type { Plan } from "../../../core/game.ts";
import { standingOf } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Move } from "../../../core/types.ts";
import { drawnIn } from "../../../experiments/experiment.ts";
import * as why from "../../../i18n/compiled/class-refusals.ts";
import { SOLO, soloPlan } from "../../../online/class/solo.ts";
import { characterOf } from "../../pieces/characters/cast.ts";
import { ownPlayer } from "../../platform/preferences.ts";
import { Watched } from "../../platform/watched.ts";
import type { Action } from "../../shell/notices.tsx";
import { storageChanged } from "../../storage/tabs.ts";
import { LocalTable } from "../../table/local-table.ts";
import type { OnlineState, Step, TableLink } from "../../table/table-link.ts";
import type { PupilClient } from "./pupil-client.ts";

function tableOf({ code }: PupilClient): LocalTable {
  return new LocalTable(SOLO, `class/${code}`);
}

/** Clears the game of the pupil who had this device before. */
export async function clearTable(client: PupilClient): Promise<void> {
  const table = tableOf(client);
  await table.catchUp();
  if (table.latest.value) await table.start(null);
}

/** A pupil's solo table. It is on their device, so play needs no network, and apart from their own solo game. */
export class PupilLink implements TableLink {
  readonly latest: Watched<Step>;
  readonly online: Watched<OnlineState>;
  readonly seats = [0];
  actions: Action[] = [];
  readonly #table: LocalTable;
  readonly #client: PupilClient;
  readonly #plan: Plan;

  static async open(client: PupilClient, name: string): Promise<PupilLink> {
    const table = tableOf(client);
    const plan = soloPlan({ name, character: characterOf(ownPlayer().character).id });
    await table.catchUp();
    const player = table.latest.value?.header.setup.players[0];
    if (!player) await table.start(plan);
    // A mended name does not end the game under way.
    else if (player.name !== name)
      await table.amend((header) => ({
        ...header,
        setup: { ...header.setup, players: [{ ...player, name }] },
      }));
    return new PupilLink(table, client, plan);
  }

  private constructor(table: LocalTable, client: PupilClient, plan: Plan) {
    this.#table = table;
    this.#client = client;
    this.#plan = plan;
    this.latest = new Watched(table.latest.value as Step);
    this.online = new Watched(this.#online());
  }

  /** Follows the table and the class, until the function that it gives is called. */
  follow(): () => void {
    this.online.set(this.#online());
    const stops = [
      // History, in another tab, may delete the game.
      this.#table.latest.watch((step) => (step ? this.latest.set(step) : this.#table.start(this.#plan))),
      storageChanged.watch(() => this.#table.catchUp()),
      this.#client.status.watch(() => this.online.set(this.#online())),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  play(move: Move, n: number): Promise<void> {
    return this.#table.play(move, n);
  }

  /** If unlucky games could be given up, the class's mean would be too low. */
  checkBetweenGames(): void {
    if (standingOf(this.latest.value).isInMidGame) throw new Refusal("bad-move", why.finishFirst());
  }

  async again(): Promise<void> {
    this.checkBetweenGames();
    await this.#table.start(this.#plan);
  }

  newSettings(): void {}

  /** Also called after a reload, which sends a game that had ended just before it. */
  onShown(): void {
    this.onLanded();
  }

  /** A game is sent as soon as its last die rests, before the celebration ends. */
  onLanded(): void {
    const save = this.#table.save();
    if (save && standingOf(this.latest.value).winner !== null)
      this.#client.handIn({ id: save.id, startedAt: save.startedAt, ...drawnIn(save.moves) });
  }

  /** A paused class holds the buttons still, as a lost connection does at an online table. */
  #online(): OnlineState {
    const isConnected = !this.#client.status.value?.isPaused;
    const noBets = { nextBet: undefined, askedBet: undefined, askForBet: async (): Promise<void> => {} };
    return { isConnected, isAgainBarred: false, notes: [], ...noBets };
  }
}
