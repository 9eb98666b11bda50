import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../core/game.ts";
import { computerAt } from "../../core/game.ts";
import { shownName } from "../../core/names.ts";
import { type Seat, seatsOf } from "../../core/types.ts";
import { levelName } from "../../i18n/compiled/rule-switches.ts";
import * as say from "../../i18n/compiled/stage.ts";
import { castOf } from "../pieces/characters/cast.ts";
import type { Character } from "../pieces/characters/character.ts";
import { Portrait, Speech } from "../pieces/characters/portrait.tsx";
import { isCalm } from "../platform/motion.ts";
import type { Moods } from "./moods.ts";
import { RecastButton } from "./recast-button.tsx";
import type { Play } from "./stage.tsx";

/** A name of more letters than this is set smaller, so that it fits whole. */
const LONG_NAME = 11;

const EYES_SHUT = "translateY(43px) scaleY(.2)";

interface Props<V extends View> {
  play: Play<V>;
  moods: Moods<V>;
  seat: Seat;
  /** What the tag says on this seat's turn, if not that it is to roll. */
  task?: string | undefined;
  children?: ComponentChildren;
}

/** A player at the table: character, name, whose turn it is, and whatever the game adds. */
export function SeatedPlayer<V extends View>({ play, moods, seat, task, children }: Props<V>): VNode {
  const { view, header, n, online, link } = play;
  const ref = useRef<HTMLDivElement>(null);
  const cast = castOf(header.setup.players.map(({ character }) => character));
  const character = cast[seat] as Character;
  const name = view.players[seat]?.name ?? "";
  const mood = moods.moodOf(view, seat);
  const reactions = seatsOf(view.players).map((each) => moods.reactionOf?.(play, each));
  const isSpeaking = reactions.some(Boolean) ? reactions[seat] : moods.speakerOf(view) === seat;
  const note = online?.notes[seat];
  // Where there is nothing to choose, all levels play alike.
  const level = header.setup.houseRules && !play.extras.exercise && computerAt(header.setup, seat);
  const hasRival = view.players.length > 1;
  // It is nobody's turn while several may move.
  const movers = seatsOf(view.players).filter((each) => play.definition.movesOf(view, each).length > 0);
  const hasTurn = hasRival && movers.length === 1 && movers[0] === seat;

  useLayoutEffect(() => {
    if (ref.current && n > 0 && !isCalm()) react(ref.current, mood === "delighted");
  }, [n]);

  return (
    <div ref={ref} class={hasTurn ? "seat has-turn" : "seat"} data-seat={seat}>
      <div class="figure">
        <div class="face">
          <Portrait
            character={character.id}
            mood={mood}
            isCrowned={view.phase === "over" && mood === "delighted"}
          />
          {link.recast && link.seats.includes(seat) && (
            <RecastButton
              seat={seat}
              name={name}
              cast={cast}
              recast={(entrant) => link.recast?.(seat, entrant)}
            />
          )}
          {level && <p class="seat-note">{levelName({ level })}</p>}
          {note && (
            <p class="seat-note" data-note={note.kind}>
              {note.text()}
            </p>
          )}
        </div>
        {isSpeaking && !play.flying && !play.extras.exercise && (
          <Speech
            character={character.id}
            mood={reactions[seat] ?? mood}
            isAlone={!hasRival}
            turn={Math.floor(n / 3)}
          />
        )}
      </div>
      {hasRival && (
        <h2 class={name.length > LONG_NAME ? "name long" : "name"} dir="auto" translate={false}>
          {shownName(name)}
        </h2>
      )}
      {children}
      {hasRival && <p class="turn">{task ?? say.toRoll()}</p>}
    </div>
  );
}

/** A hop for joy, or else a blink. Play does not wait for either. */
function react(seat: HTMLElement, isDelighted: boolean): void {
  if (isDelighted) {
    const transform = [
      "none",
      "translateY(-16%) rotate(-6deg)",
      "none",
      "translateY(-9%) rotate(5deg)",
      "none",
    ];
    seat.querySelector(".portrait")?.animate({ transform, easing: "ease-in-out" }, 560);
  } else {
    seat.querySelector(".eyes")?.animate({ transform: [EYES_SHUT, "none"], easing: "step-end" }, 110);
  }
}
