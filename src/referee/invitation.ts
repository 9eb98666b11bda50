/** From a plan to an invitation, and back once the guests have come. */
import type { Definition, Entrant, Fields, Plan, Setup } from "../core/game.ts";
import { definitionOf } from "../games/index.ts";
import type { Invitation } from "./protocol.ts";

/** The fewest that can play a game together. */
export function seatsOnline({ forms }: Definition): number {
  return Math.min(...forms.flatMap(({ seats }) => seats).filter((seats) => seats > 1));
}

/** What a host chooses. Who starts is not among it: the host does. */
export function settingsOf({ fields }: Definition): Fields {
  const { starts: _, ...settings } = fields.setup;
  return settings;
}

/** The host takes the plan's first seat. */
export function invitationOf({ game, setup }: Plan): Invitation {
  const definition = definitionOf(game);
  const { name, character } = setup.players[0] as Entrant;
  const bySeat = (key: string): unknown[] => setup.players.map((player) => Reflect.get(player, key));
  return {
    game,
    host: { name, character },
    ...eachOf(definition.fields.player, bySeat),
    ...eachOf(settingsOf(definition), (key) => Reflect.get(setup, key)),
  };
}

export function planOf(invitation: Invitation, entrants: readonly Entrant[]): Plan {
  const { game } = invitation;
  const { fields } = definitionOf(game);
  const players = entrants.map((entrant, seat) => ({
    ...entrant,
    ...eachOf(fields.player, (key) => (invitation[key] as unknown[])[seat]),
  }));
  const settings = eachOf(fields.setup, (key) => (key === "starts" ? 0 : invitation[key]));
  return { game, setup: { mode: "online", players, ...settings } satisfies Setup };
}

function eachOf(fields: Fields, valueAt: (key: string) => unknown): object {
  const entries = Object.keys(fields).map((key) => [key, valueAt(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
