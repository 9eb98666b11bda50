import type { VNode } from "preact";
import { shownName } from "../../core/names.ts";

/** A player's name outside a sentence. It keeps its own direction, and no browser translates it. */
export function Name({ of }: { of: string }): VNode {
  return <bdi translate={false}>{shownName(of)}</bdi>;
}
