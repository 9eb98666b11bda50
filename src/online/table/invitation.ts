/** From a plan to an invitation, and back once the guests have come. */
import type { Definition, Entrant, Fields, Plan, Setup } from "../../core/game.ts";
import type { Seat } from "../../core/types.ts";
import { definitionOf } from "../../games/index.ts";
import type { Invitation } from "../protocol.ts";

/** How many can play a game together, fewest first. */
export function seatCountsOnline({ forms }: Definition): number[] {
  return forms.flatMap(({ seats }) => seats).filter((seats) => seats > 1);
}

/** The fewest that can play a game together. */
export function seatsOnline(definition: Definition): number {
  return Math.min(...seatCountsOnline(definition));
}

/** Leaves out the defaults: an empty list, or the number of seats that the game has anyway. */
export function withoutDefaults({ seats, ...terms }: Invitation): Invitation {
  const entries = Object.entries(terms).filter(([, value]) => !Array.isArray(value) || value.length > 0);
  const hasMore = seats !== undefined && seats !== seatsOnline(definitionOf(terms.game));
  return { ...(Object.fromEntries(entries) as Invitation), ...(hasMore && { seats }) };
}

/** What a host chooses. Who starts is not among it: the host does. */
export function settingsOf({ fields }: Definition): Fields {
  const { starts: _, ...settings } = fields.setup;
  return settings;
}

/** The host takes the plan's first seat, and the table has as many seats as the plan. */
export function invitationOf({ game, setup }: Plan): Invitation {
  const definition = definitionOf(game);
  const { name, character } = setup.players[0] as Entrant;
  const bySeat = (key: string): unknown[] => setup.players.map((player) => Reflect.get(player, key));
  return withoutDefaults({
    game,
    seats: setup.players.length,
    host: { name, character },
    ...eachOf(definition.fields.player, bySeat),
    ...eachOf(settingsOf(definition), (key) => Reflect.get(setup, key)),
  });
}

export function planOf(invitation: Invitation, entrants: readonly Entrant[], starts: Seat = 0): Plan {
  const { game } = invitation;
  const { fields } = definitionOf(game);
  const players = entrants.map((entrant, seat) => ({
    ...entrant,
    ...eachOf(fields.player, (key) => (invitation[key] as unknown[])[seat]),
  }));
  const settings = eachOf(fields.setup, (key) => (key === "starts" ? starts : invitation[key]));
  return { game, setup: { mode: "online", players, ...settings } satisfies Setup };
}

function eachOf(fields: Fields, valueAt: (key: string) => unknown): object {
  const entries = Object.keys(fields).map((key) => [key, valueAt(key)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
