import type { VNode } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import { checkChoice, checkHouseRules } from "../../../core/checks.ts";
import { diceRoller } from "../../../games/dice-roller/definition.ts";
import { DICE_CHOICES, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import {
  type DiceRollerRecord,
  type DiceRollerView,
  HOUSE_RULES,
  SEATS,
} from "../../../games/dice-roller/types.ts";
import { title } from "../../../i18n/compiled/dice-roller.ts";
import { gaveUp, toChoose } from "../../../i18n/compiled/dice-roller-choices.ts";
import { badDice, badRolls } from "../../../i18n/compiled/dice-roller-refusals.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { joined } from "../../../i18n/formats.ts";
import { animate, isCalm } from "../../platform/motion.ts";
import { Frame } from "../../shell/frame.tsx";
import { type Carried, LocalGame } from "../../table/local-game.tsx";
import { SideNotes } from "../../table/odds-bar.tsx";
import { SeatedPlayer } from "../../table/seated-player.tsx";
import { ExtrasContext, type Play, Stage } from "../../table/stage.tsx";
import type { TableLink } from "../../table/table-link.ts";
import { announcement } from "../../ui/announcer.tsx";
import { cue } from "../../ui/sound.ts";
import { useBetDraft } from "./bet.tsx";
import { Controls } from "./controls.tsx";
import { EndScreen } from "./end-screen.tsx";
import { DiceRollerFirstWindow } from "./first-window.tsx";
import { useLifting } from "./lifting.tsx";
import { Pot, Purse } from "./money.tsx";
import { moodsAfter } from "./moods.ts";
import { dropOf, progress, rulesInForce } from "./prompts.ts";
import { ScoreSheet } from "./score-sheet.tsx";
import { Tray } from "./tray.tsx";

const CARRIED: Carried = {
  dice: (written) => checkChoice(written, DICE_CHOICES.map(String), badDice),
  rolls: (written) => checkChoice(written, ROLL_CHOICES.map(String), badRolls),
  "house-rules": (written) => checkHouseRules(written.split(","), HOUSE_RULES),
};

/** Dice Roller on this device. With a link, it shows that table instead. */
export function DiceRollerScreen({ link, heading = title() }: { link?: TableLink; heading?: string }): VNode {
  // An exercise has no bet to agree on, and cannot be quit.
  const { exercise } = useContext(ExtrasContext);
  const game = [say.ruleThrow, say.ruleWin, say.ruleTie];
  return (
    <Frame
      title={heading}
      rules={() => (exercise ? game : [say.ruleBet, ...game, say.ruleEnd]).map((rule) => rule())}
    >
      {link ? (
        <GameWindow link={link} />
      ) : (
        <LocalGame
          definition={diceRoller}
          slot="dice-roller"
          carried={CARRIED}
          firstWindow={(start) => <DiceRollerFirstWindow start={start} />}
        >
          {(local) => <GameWindow link={local} />}
        </LocalGame>
      )}
    </Frame>
  );
}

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
      {!isEnded && <Pot scene={play} draft={draft} />}
      <ScoreSheet view={view} />
      <SideNotes step={play}>
        <p class="games-won">{say.score({ a: view.players[0].wins, b: view.players[1].wins })}</p>
      </SideNotes>
      {/* Rematch is another button than Roll, so a tap meant for one never presses the other. */}
      {play.extras.controls?.(play) ?? (
        <Controls key={isEnded} play={play} draft={draft} isEnded={isEnded} lifting={lifting} />
      )}
    </div>
  );
}

const DOUBLE_MS = 650;

/** A sound or a pause for the moves that have no animation. */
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
