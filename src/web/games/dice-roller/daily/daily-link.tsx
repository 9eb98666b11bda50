import type { VNode } from "preact";
import { DailyStanding } from "./daily-standing.tsx";

/** Home's way to the daily match. */
export function DailyLink(): VNode {
  return (
    <a class="button daily-link" href="#/daily">
      <DailyStanding />
    </a>
  );
}
