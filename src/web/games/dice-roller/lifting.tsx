import type { ComponentProps } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { asciiDigits } from "../../../core/text.ts";
import type { Face, Seat } from "../../../core/types.ts";
import { foregone } from "../../../games/dice-roller/choices.ts";
import type { DiceRollerRecord, DiceRollerView } from "../../../games/dice-roller/types.ts";
import { throwsMade, waitingThrow } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-choices.ts";
import { DieToggle, type Hand, THROW_MS } from "../../pieces/dice/hand.tsx";
import type { Play } from "../../table/stage.tsx";
import { useDraft } from "../../table/use-draft.ts";
import { cue } from "../../ui/sound.ts";

export interface Lifting {
  /** What it adds to a seat's dice. */
  hand(seat: Seat): Partial<ComponentProps<typeof Hand>>;
  /** The places of the dice that are picked up, ascending. */
  lifted: readonly number[];
  lift(places: readonly number[]): void;
}

/** Picking up dice of the throw that waits, and throwing those again. */
export function useLifting(play: Play<DiceRollerView>): Lifting {
  const { view, header, n, flying, asked, online, isWaiting, next } = play;
  const faces = waitingThrow(view);
  const isOwn = faces.length > 0 && !isWaiting && !foregone(view);
  const [draft, setDraft] = useDraft(`lifted ${header.id}`);
  const [liftedAt, ...places] = draft()?.split(" ").map(Number) ?? [];
  const lifted = liftedAt === n ? [...faces.keys()].filter((place) => places.includes(place)) : [];
  const lift = (places: readonly number[]): void => {
    cue("clack", 0, 0.4);
    setDraft([n, ...places].join(" "));
  };
  const toggle = (place: number): void =>
    lift(lifted.includes(place) ? lifted.filter((each) => each !== place) : [...lifted, place]);

  // The dice lie in no order, so a number key names a face. It works from the dice and the big button.
  useLayoutEffect(() => {
    if (!isOwn || !next) return undefined;
    const onKeyDown = ({ key, code, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (repeat || altKey || ctrlKey || metaKey || !(target as Element).closest(".hand, .pair")) return;
      // On a French keyboard, the number row types other signs unless Shift is held.
      const digit = /^Digit(\d)$/.exec(code)?.[1] ?? asciiDigits(key);
      const showing = [...faces.keys()].filter((place) => String(faces[place]) === digit);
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
    // A re-throw flies longer than a throw, and longest when it decides the game.
    return { thrown, only: record.dice, ms: THROW_MS * (throwsMade(view) === 2 * view.rolls ? 1.4 : 1.1) };
  }, [flying]);

  const hand: Lifting["hand"] = (seat) => {
    if (seat !== view.turn) return {};
    if (inAir || !isOwn) return inAir ?? {};
    return {
      lifted,
      isShaken: online !== undefined && asked?.type === "rethrow",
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
