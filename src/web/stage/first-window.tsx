import "./first-window.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entrant, Plan } from "../../core/game.ts";
import { readName } from "../../core/names.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import type { Mode, Seat } from "../../core/words.ts";
import { type Pair, perSeat, SEATS } from "../../games/dice-roller/words.ts";
import { characterOf } from "../pieces/characters/cast.ts";
import { CharacterPicker } from "../pieces/characters/picker.tsx";
import { prefer, preferences } from "../platform/preferences.ts";
import { route, showTerms } from "../platform/route.ts";
import { useWatched } from "../platform/watched.ts";
import { ChoiceField, TextField } from "../ui/fields.tsx";
import { takeFocus } from "../ui/focus.ts";
import { useEntrants, withSeat } from "./entrants.ts";
import { OnlineButton } from "./online-button.tsx";

/** The sentence of a refusal, for the field whose text was refused. */
export function problemOf(reading: unknown): string | undefined {
  return reading instanceof Refusal ? reading.message : undefined;
}

interface Props {
  startLabel: string;
  /** A game's own fields for one seat. Problems show once Start has been tried. */
  seatFields?(seat: Seat, showProblems: boolean): VNode;
  isValid?: boolean;
  /** Called once everything is valid. */
  plan(entrants: Pair<Entrant>, mode: Mode): Plan;
  start(plan: Plan): void;
  children?: ComponentChildren;
}

/** What both games ask before they start: who plays, and as which character. */
export function FirstWindow({ startLabel, seatFields, isValid = true, plan, start, children }: Props): VNode {
  const ref = useRef<HTMLFormElement>(null);
  const { seed } = useWatched(route);
  const { computer } = useWatched(preferences);
  const seats = useEntrants();
  const [tries, setTries] = useState(0);
  const names = perSeat((seat) =>
    attempt(() =>
      readName(
        seats[seat].name,
        seats.slice(0, seat).map(({ name }) => name),
      ),
    ),
  );

  useLayoutEffect(() => {
    if (tries === 0) takeFocus(ref.current?.querySelector<HTMLElement>(".go"));
    else ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [tries]);

  const planFor = (mode: Mode): Plan | null => {
    // An online guest brings their own name.
    const [a, b] = mode === "online" ? [names[0], ""] : names;
    if (!isValid || a instanceof Refusal || b instanceof Refusal) {
      setTries(tries + 1);
      return null;
    }
    prefer({ names: mode === "shared" ? [a, b] : withSeat(preferences.value.names, 0, a) });
    // A computer that was not renamed goes by its character's name, whichever that is.
    if (mode === "computer") prefer({ computerName: b === characterOf(seats[1].character).name ? "" : b });
    return plan(
      perSeat((seat) => ({ name: seat === 0 ? a : b, character: seats[seat].character })),
      mode,
    );
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    const local = planFor(computer ? "computer" : "shared");
    if (local) start(local);
  };

  return (
    <form ref={ref} class="first-window" onSubmit={submit} noValidate>
      {SEATS.map((seat) => (
        <div key={seat} class="entrant card" data-seat={seat}>
          <CharacterPicker seat={seat} value={seats[seat].character} onChange={seats[seat].setCharacter} />
          <div class="fields">
            <TextField
              label={`Player ${seat + 1} name`}
              caption="Name"
              value={seats[seat].name}
              problem={tries > 0 ? problemOf(names[seat]) : undefined}
              onInput={seats[seat].setName}
            />
            {seatFields?.(seat, tries > 0)}
          </div>
        </div>
      ))}
      <div class="terms">
        <ChoiceField
          label="Against"
          options={["Friend", "Computer"]}
          value={computer ? "Computer" : "Friend"}
          onChange={(rival) => prefer({ computer: rival === "Computer" })}
        />
        {children}
      </div>
      {seed !== undefined && (
        <p class="seed-note">
          <span>
            Seeded: <bdi>{seed}</bdi>. The faces are the same each time, and set no records.
          </span>
          <button type="button" class="button" onClick={() => showTerms({})}>
            Leave the seed
          </button>
        </p>
      )}
      <div class="start">
        <button type="submit" class="button go big">
          {startLabel}
        </button>
        <OnlineButton plan={() => planFor("online")} />
      </div>
    </form>
  );
}
