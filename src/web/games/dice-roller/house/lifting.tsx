import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Face } from "../../../../core/words.ts";
import { foregone } from "../../../../games/dice-roller/house/choices.ts";
import type { DiceRollerRecord, DiceRollerView } from "../../../../games/dice-roller/words.ts";
import { throwsMade, waitingThrow } from "../../../../games/dice-roller/words.ts";
import * as say from "../../../../messages/compiled/dice-roller-choices.ts";
import { DieToggle } from "../../../pieces/dice/die-toggle.tsx";
import { THROW_MS } from "../../../pieces/dice/hand.tsx";
import type { Play } from "../../../stage/stage.tsx";
import { cue } from "../../../ui/sound/cue.ts";
import type { HouseParts } from "../house-parts.ts";

interface Lifting extends Pick<HouseParts, "hand"> {
  /** The places of the dice that are picked up, ascending. */
  lifted: readonly number[];
  lift(places: readonly number[]): void;
}

/** Picking up dice of the throw that waits, and throwing those again. */
export function useLifting(play: Play<DiceRollerView>): Lifting {
  const { view, header, n, flying, asked, company, isWaiting, next } = play;
  const faces = waitingThrow(view);
  const isOwn = faces.length > 0 && !isWaiting && !foregone(view);
  const moment = `${header.id} ${n}`;
  const [held, setHeld] = useState({ moment, places: [] as readonly number[] });
  const lifted = held.moment === moment ? held.places : [];

  const lift = (places: readonly number[]): void => {
    cue("clack", 0, 0.4);
    setHeld({ moment, places: places.toSorted((a, b) => a - b) });
  };
  const toggle = (place: number): void =>
    lift(lifted.includes(place) ? lifted.filter((each) => each !== place) : [...lifted, place]);

  // The dice lie in no order, so a number key names a face. It works from the dice and the big button.
  useLayoutEffect(() => {
    if (!isOwn || !next) return undefined;
    const onKeyDown = ({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (repeat || altKey || ctrlKey || metaKey || !(target as Element).closest(".hand, .pair")) return;
      const showing = [...faces.keys()].filter((place) => String(faces[place]) === key);
      const lying = showing.find((place) => !lifted.includes(place));
      if (lying !== undefined) toggle(lying);
      else if (showing.length > 0) lift(lifted.filter((place) => !showing.includes(place)));
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const inAir = useMemo(() => {
    const record = flying as DiceRollerRecord | null;
    if (record?.type !== "rethrow") return undefined;
    const thrown = faces.map((face, place): Face => record.faces[record.dice.indexOf(place)] ?? face);
    // There is only one a game, so it lingers, and the more so if it decides the game.
    return { thrown, only: record.dice, ms: THROW_MS * (throwsMade(view) === 2 * view.rolls ? 1.4 : 1.1) };
  }, [flying]);

  const hand: Lifting["hand"] = (seat) => {
    if (seat !== view.turn) return {};
    if (inAir || !isOwn) return inAir ?? {};
    return {
      lifted,
      isShaken: company !== undefined && asked?.type === "rethrow",
      control: (place, face) => (
        <DieToggle
          label={say.liftDie({ place: place + 1, face })}
          isPressed={lifted.includes(place)}
          isLocked={!next}
          onToggle={() => toggle(place)}
        />
      ),
    };
  };
  return { lifted, lift, hand };
}
