import type { Handler } from "hono";
import { APP, HEALTH_PATH } from "../online/protocol.ts";

const PATIENCE_MS = 5000;

/** Answers 200 while moves can be stored. */
export function health(isWell: () => Promise<boolean>): Handler {
  return async (context) =>
    context.json({ app: APP }, (await isWell()) ? 200 : 503, { "Cache-Control": "no-store" });
}

/** Asks by name and not by status, as a Sixfold that is unwell is still the one with the saved games. */
export async function sixfoldAnswers(address: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(new URL(HEALTH_PATH, address), { signal, redirect: "error" });
    return ((await response.json()) as { app?: unknown }).app === APP;
  } catch {
    return false;
  }
}
