import "./first-window.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readName } from "../../rules/names.ts";
import { attempt, Refusal } from "../../rules/refusal.ts";
import { type Pair, perSeat, SEATS, type Seat } from "../../rules/words.ts";
import type { Entrant } from "../../table/save.ts";
import { characterOf } from "../characters/cast.ts";
import { CharacterPicker } from "../characters/picker.tsx";
import { prefer, preferences } from "../preferences.ts";
import { route, showSeed } from "../route.ts";
import { TextField } from "../ui/fields.tsx";
import { takeFocus } from "../ui/focus.ts";
import { useWatched } from "../watched.ts";

/** The sentence of a refusal, for the field whose text was refused. */
export function problemOf(reading: unknown): string | undefined {
  return reading instanceof Refusal ? reading.message : undefined;
}

export function withSeat<T>(pair: readonly T[], seat: Seat, value: T): T[] {
  return pair.map((old, index) => (index === seat ? value : old));
}

interface Props {
  startLabel: string;
  /** A game's own fields for one seat. Problems show once Start has been tried. */
  seatFields?(seat: Seat, showProblems: boolean): VNode;
  isValid?: boolean;
  onStart(entrants: Pair<Entrant>): void;
  children?: ComponentChildren;
}

/** What both games ask before they start: who plays, and as which character. */
export function FirstWindow({ startLabel, seatFields, isValid = true, onStart, children }: Props): VNode {
  const ref = useRef<HTMLFormElement>(null);
  const { characters } = useWatched(preferences);
  const { seed } = useWatched(route);
  const [typed, setTyped] = useState(preferences.value.names);
  const [tries, setTries] = useState(0);
  const names = perSeat((seat) => attempt(() => readName(typed[seat] ?? "", typed[seat - 1])));

  useLayoutEffect(() => {
    if (tries === 0) takeFocus(ref.current?.querySelector<HTMLElement>(".go"));
    else ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [tries]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const [a, b] = names;
    if (!isValid || a instanceof Refusal || b instanceof Refusal) {
      setTries(tries + 1);
      return;
    }
    prefer({ names: [a, b] });
    onStart(
      perSeat((seat) => ({ name: seat === 0 ? a : b, character: characterOf(characters[seat], seat).id })),
    );
  };

  return (
    <form ref={ref} class="first-window" onSubmit={submit} noValidate>
      {SEATS.map((seat) => (
        <div key={seat} class="entrant card" data-seat={seat}>
          <CharacterPicker
            seat={seat}
            value={characters[seat]}
            onChange={(id) => prefer({ characters: withSeat(characters, seat, id) })}
          />
          <div class="fields">
            <TextField
              label={`Player ${seat + 1} name`}
              caption="Name"
              value={typed[seat] ?? ""}
              problem={tries > 0 ? problemOf(names[seat]) : undefined}
              onInput={(text) => setTyped(withSeat(typed, seat, text))}
            />
            {seatFields?.(seat, tries > 0)}
          </div>
        </div>
      ))}
      <div class="terms">{children}</div>
      {seed !== undefined && (
        <p class="seed-note">
          <span>
            Seeded: <bdi>{seed}</bdi>. The faces are the same each time, and set no records.
          </span>
          <button type="button" class="button" onClick={() => showSeed(undefined)}>
            Leave the seed
          </button>
        </p>
      )}
      <div class="start">
        <button type="submit" class="button go big">
          {startLabel}
        </button>
      </div>
    </form>
  );
}
