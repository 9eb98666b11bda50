import "./dice-roller.css";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DiceRollerView } from "../../rules/dice-roller.ts";
import { grouped } from "../../rules/text.ts";
import { SEATS } from "../../rules/words.ts";
import { nameAt, stakes } from "../../table/commentary.ts";
import { Side } from "../odds/side.tsx";
import { Seat } from "../play/seat.tsx";
import { type Play, Stage } from "../play/stage.tsx";
import type { TableLink } from "../play/table-link.ts";
import { cue } from "../sound/cue.ts";
import { BigButton } from "../ui/big-button.tsx";
import { Problem } from "../ui/fields.tsx";
import { BetField, useBetDraft } from "./bet-field.tsx";
import { EndScreen } from "./end-screen.tsx";
import { Pot, Purse } from "./money.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { Tray } from "./tray.tsx";

export function GameWindow({ link }: { link: TableLink }): VNode {
  return (
    <Stage link={link} progress={progress}>
      {(play) => <Match play={play} />}
    </Stage>
  );
}

function progress({ phase, gamesSettled, throws, rolls }: DiceRollerView): string {
  if (phase === "over") return "Match over";
  if (phase === "tied") return `Game ${grouped(gamesSettled + 1)} · a tie`;
  if (phase === "betting" && gamesSettled > 0) return `Game ${grouped(gamesSettled)} · settled`;
  return `Game ${grouped(gamesSettled + 1)} · Roll ${throws[1].length + 1} of ${rolls}`;
}

function Match({ play }: { play: Play<DiceRollerView> }): VNode {
  const { view, presenter, next, landed } = play;
  const draft = useBetDraft(play);
  // The last throw and its payout have their moment before the end screen.
  const isEnded = view.phase === "over" && landed === null;
  // The table shows the bet as it is being typed.
  const shown = draft.amount === view.bet ? view : { ...view, bet: draft.amount, betDropped: false };

  useLayoutEffect(() => {
    if (landed && view.phase === "tied") cue("tie");
  }, [landed]);

  const press = (): void => {
    const bets = draft.commit();
    if (next && bets) presenter.press(...bets, next);
  };

  return (
    <div class={isEnded ? "table match ended" : "table match"}>
      {SEATS.map((seat) => (
        <Seat key={seat} scene={play} seat={seat}>
          <Purse scene={play} seat={seat} />
        </Seat>
      ))}
      {isEnded ? <EndScreen scene={play} /> : <Tray scene={play} />}
      {!isEnded && <Pot scene={play} bet={shown.bet} />}
      <ScoreSheet view={view} />
      <Side view={view}>
        <p class="games-won">
          Games won: {SEATS.map((seat) => `${nameAt(view, seat)} ${view.players[seat].wins}`).join(", ")}
        </p>
      </Side>
      <div class="controls">
        {isEnded ? (
          <button type="button" class="button" onClick={() => presenter.link.newSettings()}>
            New settings
          </button>
        ) : (
          <BetField draft={draft} limit={view.betLimit} />
        )}
        <div class="stakes">
          <Problem id="bet-problem" text={draft.problem ?? play.problem} />
          {!(draft.problem ?? play.problem) && (
            <p>{isEnded ? "Same players, same money. Again?" : stakes(shown)}</p>
          )}
        </div>
        <BigButton
          label={isEnded ? "Rematch" : nextLabel(shown)}
          ready={isEnded ? !play.busy : next !== null}
          onPress={isEnded ? () => presenter.again() : press}
        />
      </div>
    </div>
  );
}

function nextLabel(view: DiceRollerView): string {
  if (view.phase === "over") return "Rematch";
  if (view.phase === "tied") return "Flip coin";
  return view.result ? `Roll · next game, bet ${grouped(view.bet)}` : `Roll for ${nameAt(view, view.turn)}`;
}
