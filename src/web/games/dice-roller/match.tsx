import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { moodOf, speakerOf } from "./moods.ts";
import "./dice-roller.css";
import "./bet-field.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import { SEATS } from "../../../games/dice-roller/words.ts";
import { afterPaint, lazy } from "../../platform/lazy.tsx";
import { SeatedPlayer } from "../../stage/seated-player.tsx";
import { SideNotes } from "../../stage/side-notes.tsx";
import type { Play } from "../../stage/stage.tsx";
import { cue } from "../../ui/sound/cue.ts";
import { useBetDraft } from "./bet-draft.ts";
import { Controls } from "./controls.tsx";
import type { HouseParts } from "./house-parts.ts";
import { Pot, Purse } from "./money.tsx";
import { Tray } from "./tray.tsx";

// Fetched at once, to be there by the time that a stored match has been opened.
const ScoreSheet = lazy(async () => (await import("./score-sheet.tsx")).ScoreSheet, null).fetchNow();
const EndScreen = afterPaint(async () => (await import("./end-screen.tsx")).EndScreen);

export function Match({ play, house }: { play: Play<DiceRollerView>; house?: HouseParts }): VNode {
  const { view, landed } = play;
  const draft = useBetDraft(play);
  // The last throw and its payout have their moment before the end screen.
  const isEnded = view.phase === "over" && landed === null;

  useLayoutEffect(() => {
    if (landed && view.phase === "tied") cue("tie");
  }, [landed]);

  return (
    <div class={isEnded ? "table match ended" : "table match"}>
      {SEATS.map((seat) => (
        <SeatedPlayer
          key={seat}
          play={play}
          moods={house?.moods ?? { moodOf, speakerOf }}
          task={house?.task}
          seat={seat}
        >
          <Purse scene={play} seat={seat} />
        </SeatedPlayer>
      ))}
      {isEnded ? <EndScreen scene={play} outcome={house?.outcome} /> : <Tray play={play} house={house} />}
      {!isEnded && <Pot scene={play} bet={draft.atStake} {...house?.pot} />}
      <ScoreSheet view={view} />
      <SideNotes step={play}>
        <p class="games-won">{say.score({ a: view.players[0].wins, b: view.players[1].wins })}</p>
      </SideNotes>
      {/* Rematch is another button than Roll, so a tap meant for one never presses the other. */}
      {play.fittings.controls?.(play) ?? (
        <Controls key={isEnded} play={play} draft={draft} isEnded={isEnded} house={house} />
      )}
    </div>
  );
}
