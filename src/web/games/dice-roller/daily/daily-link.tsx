import "./daily-link.css";
import type { VNode } from "preact";
import * as say from "../../../../messages/compiled/daily-link.ts";
import { signed } from "../../../../messages/formats.ts";

/** Home's way to the daily match. It needs no diary, so it is in its place from the first paint. */
export function DailyLink({ score, streak = 0 }: { score?: number; streak?: number }): VNode {
  return (
    <a class="button daily-link" href="#/daily">
      {score === undefined ? say.title() : say.played({ gain: signed(score) })}{" "}
      {streak > 0 && <small>{say.streak({ days: streak })}</small>}
    </a>
  );
}
