import type { VNode } from "preact";
import { standingOf } from "../../../core/game.ts";
import { inSentence } from "../../../core/names.ts";
import { explain } from "../../../core/refusal.ts";
import { sum } from "../../../core/types.ts";
import * as say from "../../../i18n/compiled/class.ts";
import { joined } from "../../../i18n/formats.ts";
import { Chart } from "../../pieces/charts/chart.tsx";
import { useWatched } from "../../platform/watched.ts";
import type { Play } from "../../table/stage.tsx";
import type { Attending } from "./attending.ts";
import { classes } from "./kept.ts";
import { pictureOf } from "./picture.ts";

interface Props {
  play: Play;
  attending: Attending;
  isCutOff: boolean;
}

/** Over a pupil's tray: a word on what holds things up, and after a game, where it fell among the class's. */
export function Placing({ play, attending, isCutOff }: Props): VNode | null {
  const status = useWatched(attending.status);
  const holdUp = useWatched(attending.holdUp);
  useWatched(classes);
  const games = attending.unsent.length;
  const offline = classes.isKept ? say.offline : say.offlineUnkept;
  const note = status?.isPaused
    ? say.pausedForPupil()
    : isCutOff
      ? offline({ games })
      : holdUp && explain(holdUp);
  const { winner, scores } = standingOf(play);
  const rolls = winner === null || play.busy ? undefined : scores[winner];
  const label =
    status?.name && status.nth > 1
      ? say.calledOnBoard({ name: inSentence(status.name), nth: status.nth })
      : "";

  if (rolls === undefined) {
    const word = note || (sum(scores) === 0 && label);
    return word ? (
      <p class="class-note card" role="alert">
        {word}
      </p>
    ) : null;
  }
  const counts = status?.counts ?? [];
  const isOnBoard = status?.lastGame === play.header.id;
  const place = {
    others: sum(counts) - 1,
    fewer: sum(counts.slice(0, rolls)),
    more: sum(counts.slice(rolls + 1)),
  };
  return (
    <section class="placing card" aria-label={say.placing()}>
      <p aria-live="polite">
        {note ||
          joined(
            isOnBoard ? say.placed(place) : games > 0 ? say.sending() : say.classSoFar(),
            label !== "" && label,
          )}
      </p>
      <Chart picture={pictureOf(counts, isOnBoard ? rolls : undefined)} />
    </section>
  );
}
