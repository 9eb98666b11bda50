import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Entrant, Plan } from "../../core/game.ts";
import { defaultName, readName } from "../../core/names.ts";
import { attempt } from "../../core/refusal.ts";
import type { Mode, Seat } from "../../core/types.ts";
import { LEVELS } from "../../core/types.ts";
import * as say from "../../i18n/compiled/first-window.ts";
import { levelName } from "../../i18n/compiled/rule-switches.ts";
import { castOf, computerNameOf } from "../pieces/characters/cast.ts";
import { CharacterPicker } from "../pieces/characters/picker.tsx";
import { changeSeats, computerLevel, prefer, preferences } from "../platform/preferences.ts";
import { route, showTerms } from "../platform/route.ts";
import { type KeptSeat, playerOf, RIVAL, withCharacter, withPlayer } from "../platform/seats.ts";
import { useWatched } from "../platform/watched.ts";
import { inform } from "../ui/dialog.tsx";
import { ChoiceField, problemOf, TextField } from "../ui/fields.tsx";
import { takeFocus } from "../ui/focus.ts";
import { hostTable } from "./remote/own-tables.ts";

interface Props {
  drafts: readonly EntrantDraft[];
  startLabel: string;
  /** A game's own fields for one seat. Problems show once Start has been tried. */
  seatFields?(seat: Seat, showProblems: boolean): VNode;
  isValid?: boolean;
  /** Under a house rule, the computer's seat is given its level. */
  hasChoices?: boolean;
  /** Called once everything is valid. */
  plan(entrants: Entrant[], mode: Mode): Plan;
  start(plan: Plan): void;
  children?: ComponentChildren;
}

/** What every game asks before it starts: who plays, and as which character. */
export function FirstWindow({
  drafts,
  startLabel,
  seatFields,
  isValid = true,
  hasChoices,
  plan,
  start,
  children,
}: Props): VNode {
  const ref = useRef<HTMLFormElement>(null);
  const { seed } = useWatched(route);
  const [tries, setTries] = useState(0);
  const typed = drafts.map(({ name }) => name);
  const readings = typed.map((name, seat) => attempt(() => readName(name, typed.slice(0, seat))));

  useLayoutEffect(() => {
    if (tries === 0) takeFocus(ref.current?.querySelector<HTMLElement>(".go"));
    else ref.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }, [tries]);

  const planFor = (mode: Mode): Plan | null => {
    // An online guest brings their own name.
    const names = readings.map((name, seat) => (mode === "online" && seat > 0 ? "" : name));
    if (!isValid || !names.every((name) => typeof name === "string")) {
      setTries(tries + 1);
      return null;
    }
    // A classic game for two has no choices, so its save needs no level: its mode says that the computer plays.
    const hasLevels = mode !== "online" && (hasChoices || drafts.length > 2);
    const entrants = drafts.map(({ character, isComputer }, seat) => ({
      name: names[seat] as string,
      character,
      ...(hasLevels && isComputer && { computer: computerLevel() }),
    }));
    return plan(entrants, mode);
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    const local = planFor(drafts.slice(1).every(({ isComputer }) => isComputer) ? "computer" : "shared");
    if (local) start(local);
  };

  return (
    <form ref={ref} class="first-window" onSubmit={submit} noValidate>
      {drafts.map((draft, seat) => (
        <div key={`${seat} of ${drafts.length}`} class="entrant card" data-seat={seat}>
          <CharacterPicker seat={seat} value={draft.character} onChange={draft.setCharacter} />
          <div class="fields">
            <TextField
              label={say.nameOfSeat({ seat: seat + 1 })}
              caption={say.name()}
              value={draft.name}
              problem={tries > 0 ? problemOf(readings[seat]) : undefined}
              onInput={draft.setName}
            />
            {seatFields?.(seat, tries > 0)}
          </div>
        </div>
      ))}
      <div class="terms">
        {drafts.length === 2 && (
          <ChoiceField
            label={say.against()}
            options={["friend", "computer"] as const}
            nameOf={(rival) => (rival === "computer" ? say.computer() : say.friend())}
            value={drafts[RIVAL]?.isComputer ? "computer" : "friend"}
            onChange={(rival) => drafts[RIVAL]?.setComputer(rival === "computer")}
          />
        )}
        {drafts.some(({ isComputer }) => isComputer) && (
          <ChoiceField
            label={say.level()}
            options={LEVELS}
            nameOf={(level) => levelName({ level })}
            value={computerLevel()}
            onChange={(level) => prefer({ level })}
          />
        )}
        {children}
      </div>
      {/* The marks keep a right-to-left seed from reordering its sentence. */}
      {seed !== undefined && (
        <p class="seed-note">
          <span>{say.seeded({ seed: `\u2068${seed}\u2069` })}</span>
          <button type="button" class="button" onClick={() => showTerms({})}>
            {say.leaveSeed()}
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

/** One seat of a first window, as it is being filled in. */
export interface EntrantDraft {
  name: string;
  character: string;
  isComputer: boolean;
  setName(typed: string): void;
  setCharacter(id: string): void;
  setComputer(isComputer: boolean): void;
}

/** The first `count` seats. Every change goes straight to the preferences, so a reload loses none. */
export function useEntrants(count: number): EntrantDraft[] {
  const seats = useWatched(preferences).seats.slice(0, count);
  return castOf(seats.map((kept) => playerOf(kept).character)).map((character, seat) => {
    const kept = seats[seat] as KeptSeat;
    return {
      name: playerOf(kept).name ?? (kept.isComputer ? computerNameOf(character) : defaultName(seat)),
      character: character.id,
      isComputer: kept.isComputer,
      setName: (name) => changeSeats((all) => withPlayer(all, seat, { name })),
      setCharacter: (id) => changeSeats((all) => withCharacter(all, seat, id)),
      setComputer: (isComputer) => changeSeats((all) => all.with(seat, { ...kept, isComputer })),
    };
  });
}

/** Opens an online table, if the first window can give a plan for it. */
function OnlineButton({ plan }: { plan(): Plan | null }): VNode {
  const [isOpening, setOpening] = useState(false);

  const open = async (): Promise<void> => {
    const terms = !isOpening && plan();
    if (!terms) return;
    setOpening(true);
    try {
      await hostTable(terms);
    } catch (error) {
      const why = problemOf(error) ?? say.noServer();
      setOpening(false);
      inform(say.noTable(), why);
    }
  };

  return (
    <button type="button" class="button big aside" aria-disabled={isOpening} onClick={open}>
      <span>{say.playOnline()}</span>
    </button>
  );
}
