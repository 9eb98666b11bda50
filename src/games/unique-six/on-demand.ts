import type { Setup } from "../../core/game.ts";
import { uniqueSix } from "./definition.ts";

/** The lightest definition that can play a setup. */
export async function definitionFor({ houseRules }: Setup): Promise<typeof uniqueSix> {
  return houseRules ? (await import("./press-on/definition.ts")).uniqueSix : uniqueSix;
}
