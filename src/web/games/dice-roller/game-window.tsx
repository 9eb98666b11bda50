import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { moodOf, speakerOf } from "./moods.ts";
import "./dice-roller.css";
import "./bet-field.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DiceRollerView } from "../../../games/dice-roller/words.ts";
import { SEATS } from "../../../games/dice-roller/words.ts";
import type { TableLink } from "../../links/table-link.ts";
import { afterPaint, lazy } from "../../platform/lazy.tsx";
import { SeatedPlayer } from "../../stage/seated-player.tsx";
import { SideNotes } from "../../stage/side-notes.tsx";
import { type Play, Stage } from "../../stage/stage.tsx";
import { cue } from "../../ui/sound/cue.ts";
import { useBetDraft } from "./bet-draft.ts";
import { Controls } from "./controls.tsx";
import { Pot, Purse } from "./money.tsx";
import { Tray } from "./tray.tsx";

// Fetched at once, to be there by the time that a stored match has been opened.
const ScoreSheet = lazy(async () => (await import("./score-sheet.tsx")).ScoreSheet, null).fetchNow();
const EndScreen = afterPaint(async () => (await import("./end-screen.tsx")).EndScreen);

export function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage link={link} progress={progress}>
      {(play) => <Match play={play} />}
    </Stage>
  );
}

function progress({ phase, gamesSettled, throws, rolls }: DiceRollerView): string {
  const game = gamesSettled + 1;
  if (phase === "betting" && gamesSettled > 0) return say.gameSettled({ game: gamesSettled });
  switch (phase) {
    case "betting":
    case "throwing":
    case "choosing":
    case "doubled":
      return say.gameAtRoll({ game, roll: throws[1].length + 1, rolls });
    case "tied":
      return say.gameTied({ game });
    case "over":
      return say.matchOver();
  }
}

function Match({ play }: { play: Play<DiceRollerView> }): VNode {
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
        <SeatedPlayer key={seat} play={play} moods={{ moodOf, speakerOf }} seat={seat}>
          <Purse scene={play} seat={seat} />
        </SeatedPlayer>
      ))}
      {isEnded ? <EndScreen scene={play} /> : <Tray play={play} />}
      {!isEnded && <Pot scene={play} bet={draft.atStake} />}
      <ScoreSheet view={view} />
      <SideNotes step={play}>
        <p class="games-won">{say.score({ a: view.players[0].wins, b: view.players[1].wins })}</p>
      </SideNotes>
      {/* Rematch is another button than Roll, so a tap meant for one never presses the other. */}
      {play.fittings.controls?.(play) ?? (
        <Controls key={isEnded} play={play} draft={draft} isEnded={isEnded} />
      )}
    </div>
  );
}
