import { Refusal } from "./refusal.ts";
import { quote } from "./text.ts";

/** The shape of a setup from an untyped program. Those of saves and invitations have been through a schema. */
export function checkSetup(setup: object): void {
  if (!isObject(setup)) throw new Refusal("bad-setup", `A setup must be an object, not ${quote(setup)}.`);
  if ("coin" in setup && "face" in setup)
    throw new Refusal("bad-setup", "The setup comes first, and then the chance.");
  const { players = [] } = setup as { players?: unknown };
  if (!Array.isArray(players) || !Array.from(players).every(isObject)) {
    throw new Refusal("bad-setup", 'The players must be a list of objects such as { name: "Ann" }.');
  }
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
