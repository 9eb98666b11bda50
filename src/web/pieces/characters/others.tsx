import type { VNode } from "preact";
import { bear } from "./bear.tsx";
import { cat } from "./cat.tsx";
import type { Drawing } from "./character.ts";
import { chick } from "./chick.tsx";
import { frog } from "./frog.tsx";
import { Likeness, type Pose } from "./likeness.tsx";
import { rabbit } from "./rabbit.tsx";
import { robot } from "./robot.tsx";

export const DRAWINGS: Record<string, Drawing> = { cat, frog, bear, rabbit, chick, robot };

/** A character whose drawing does not come with the page. */
export function Other({ id, ...pose }: Pose & { id: string }): VNode {
  return <Likeness drawing={DRAWINGS[id] as Drawing} {...pose} />;
}
