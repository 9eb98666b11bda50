import "./daily-link.css";
import type { VNode } from "preact";
import * as say from "../../../../messages/compiled/daily-link.ts";
import { lazy } from "../../../platform/lazy.tsx";

const Title = (): string => say.title();
const Standing = lazy(async () => (await import("./daily-standing.tsx")).DailyStanding, <Title />, <Title />);

/** Home's way to the daily match. It needs no diary, so it is in its place from the first paint. */
export function DailyLink(): VNode {
  return (
    <a class="button daily-link" href="#/daily">
      <Standing />
    </a>
  );
}
