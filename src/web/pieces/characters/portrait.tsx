import type { VNode } from "preact";
import { lazy } from "../../platform/lazy.tsx";
import { characterOf } from "./cast.ts";
import type { Drawing } from "./character.ts";
import { fox } from "./fox.tsx";
import { Likeness, type Pose } from "./likeness.tsx";
import { owl } from "./owl.tsx";

/** The two of a first visit come with the page. */
const AT_HAND: Record<string, Drawing> = { fox, owl };
const EMPTY_FRAME = <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true" />;
const Other = lazy(async () => (await import("./others.tsx")).Other, EMPTY_FRAME, EMPTY_FRAME).fetchAhead();

interface Props extends Pose {
  character: string | undefined;
  seat?: number;
}

export function Portrait({ character, seat, ...pose }: Props): VNode {
  const { id } = characterOf(character, seat);
  const drawing = AT_HAND[id];
  return drawing ? <Likeness drawing={drawing} {...pose} /> : <Other id={id} {...pose} />;
}
