import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DiceRollerView } from "../../../games/dice-roller/types.ts";
import { type DiceRollerRecord, SEATS } from "../../../games/dice-roller/types.ts";
import { gaveUp, toChoose } from "../../../messages/compiled/dice-roller-choices.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { joined } from "../../../messages/formats.ts";
import type { TableLink } from "../../links/table-link.ts";
import { animate, isCalm } from "../../platform/motion.ts";
import { SeatedPlayer } from "../../stage/seated-player.tsx";
import { SideNotes } from "../../stage/side-notes.tsx";
import type { Play } from "../../stage/stage.tsx";
import { Stage } from "../../stage/stage.tsx";
import { announcement } from "../../ui/announcer.tsx";
import { cue } from "../../ui/sound.ts";
import { useBetDraft } from "./bet-draft.ts";
import { Controls } from "./controls.tsx";
import { EndScreen } from "./end-screen.tsx";
import { useLifting } from "./house/lifting.tsx";
import { moodsAfter } from "./house/moods.ts";
import { dropOf, potOf, rulesInForce } from "./house/prompts.ts";
import { Pot, Purse } from "./money.tsx";
import { progress } from "./progress.ts";
import { ScoreSheet } from "./score-sheet.tsx";
import { Tray } from "./tray.tsx";

/** The game window: both players, the tray, the pot, the score sheet and the controls. */
export function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage link={link} progress={progress} houseRules={rulesInForce}>
      {(play) => <Match play={play} />}
    </Stage>
  );
}

function Match({ play }: { play: Play<DiceRollerView> }): VNode {
  const { view, landed } = play;
  const draft = useBetDraft(play);
  const lifting = useLifting(play);
  const isChoosing = view.phase === "choosing" || view.phase === "doubled";
  // The last throw and its payout have their moment before the end screen.
  const isEnded = view.phase === "over" && landed === null;

  useLayoutEffect(() => {
    if (landed) actOut(landed as DiceRollerRecord, view);
  }, [landed]);

  return (
    <div class={isEnded ? "table match ended" : "table match"}>
      {SEATS.map((seat) => (
        <SeatedPlayer
          key={seat}
          play={play}
          moods={moodsAfter(play)}
          task={isChoosing ? toChoose() : undefined}
          seat={seat}
        >
          <Purse scene={play} seat={seat} />
        </SeatedPlayer>
      ))}
      {isEnded ? <EndScreen scene={play} /> : <Tray play={play} lifting={lifting} />}
      {!isEnded && <Pot scene={play} bet={draft.atStake} {...potOf(view)} />}
      <ScoreSheet view={view} />
      <SideNotes step={play}>
        <p class="games-won">{say.score({ a: view.players[0].wins, b: view.players[1].wins })}</p>
      </SideNotes>
      {/* Rematch is another button than Roll, so a tap meant for one never presses the other. */}
      {play.fittings.controls?.(play) ?? (
        <Controls key={isEnded} play={play} draft={draft} isEnded={isEnded} lifting={lifting} />
      )}
    </div>
  );
}

const DOUBLE_MS = 650;

/** Gives its moment to what the dice, the coin and the payout do not act out. */
function actOut({ type }: DiceRollerRecord, view: DiceRollerView): void {
  if (view.phase === "tied") cue("tie");
  if (type === "take") cue("chink");
  if (type === "drop") announcement.set(joined(announcement.value, gaveUp(dropOf(view))));
  if (type === "double") {
    cue("double");
    const swell = isCalm() ? { opacity: [1, 0.4, 1] } : { scale: [1, 1.35, 1], easing: "ease-in-out" };
    animate(document.querySelector(".pot"), swell, DOUBLE_MS);
  }
}
