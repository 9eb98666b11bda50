import type { Plan } from "../../../core/game.ts";
import { Refusal } from "../../../core/refusal.ts";
import * as why from "../../../i18n/compiled/online-refusals.ts";
import { invitationOf } from "../../../referee/invitation.ts";
import { APP, HEALTH_PATH, PROTOCOL } from "../../../referee/protocol.ts";
import { linkTo } from "../../platform/route.ts";
import { seatKey } from "./seats.ts";
import { Wire } from "./wire.ts";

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
  const wire = new Wire(greeting, (news) => {
    if (news.type === "welcome") table = news.table;
  });
  await wire.greeted;
  wire.close();
  location.hash = linkTo(`table/${table}`);
}
