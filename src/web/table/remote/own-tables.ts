/** This browser's own online tables: how it opens one, and what the home page calls each. */
import { formOf, type Plan } from "../../../core/game.ts";
import { inSentence } from "../../../core/names.ts";
import { Refusal } from "../../../core/refusal.ts";
import { GAMES } from "../../../games/index.ts";
import * as say from "../../../i18n/compiled/lobby.ts";
import * as why from "../../../i18n/compiled/online-refusals.ts";
import { listed } from "../../../i18n/formats.ts";
import { APP, HEALTH_PATH, PROTOCOL } from "../../../online/protocol.ts";
import { invitationOf, seatsOnline } from "../../../online/table/invitation.ts";
import { linkTo } from "../../platform/route.ts";
import { seatKey, type TableFacts } from "./seats.ts";
import { Socket } from "./socket.ts";

/** Why there is no server to talk to, or null if there is one. */
export async function whyNoServer(): Promise<{ refusal: Refusal; isForGood: boolean } | null> {
  const response = await fetch(HEALTH_PATH, { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(
    () => null,
  );
  const body = await response?.json().catch(() => null);
  if (body?.app === APP) return null;
  const isForGood = response !== null && response.status < 500;
  return { refusal: new Refusal("unavailable", isForGood ? why.needsServer() : why.outOfReach()), isForGood };
}

/** Opens an online table on the terms of a plan, with its first player as host, and goes there. */
export async function hostTable(plan: Plan): Promise<void> {
  const trouble = await whyNoServer();
  if (trouble) throw trouble.refusal;

  let table = "";
  const greeting = {
    type: "open",
    protocol: PROTOCOL,
    key: seatKey(),
    invitation: invitationOf(plan),
  } as const;
  const socket = new Socket(greeting, (message) => {
    if (message.type === "welcome") table = message.table;
  });
  await socket.greeted;
  socket.close();
  location.hash = linkTo(`table/${table}`);
}

/** What the home page calls an online table. Nothing, if its game is a newer version's. */
export function labelOf({ game, rivals, isLate }: TableFacts): string | undefined {
  const definition = GAMES.find(({ id }) => id === game);
  if (!definition) return undefined;
  const title = formOf(definition, seatsOnline(definition)).title();
  if (isLate) return say.tableLate({ title });
  if (rivals.length === 0) return say.tableWaiting({ title });
  return say.tableWith({ title, names: listed(rivals.map(inSentence), "and") });
}
