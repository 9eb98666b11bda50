import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readAmount } from "../../../core/amounts.ts";
import type { Plan } from "../../../core/game.ts";
import { attempt } from "../../../core/refusal.ts";
import { DEFAULTS, DICE_CHOICES, MAX_MONEY, ROLL_CHOICES } from "../../../games/dice-roller/setup.ts";
import { SEATS } from "../../../games/dice-roller/words.ts";
import * as say from "../../../messages/compiled/dice-roller-table.ts";
import { moneyRange } from "../../../messages/compiled/refusals.ts";
import { grouped } from "../../../messages/formats.ts";
import { prefer, preferences, withDefaults } from "../../platform/preferences.ts";
import { route, showTerms } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { FirstWindow } from "../../stage/first-window.tsx";
import { problemOf } from "../../stage/problem.ts";
import { ChoiceField, TextField } from "../../ui/fields.tsx";

/** What the browser remembers of the last match. */
interface Terms {
  money: number[];
  dice: number;
  rolls: number;
}

const AT_FIRST: Terms = {
  money: SEATS.map(() => DEFAULTS.money),
  dice: DEFAULTS.dice,
  rolls: DEFAULTS.rolls,
};

export function DiceRollerFirstWindow({ start }: { start(plan: Plan): void }): VNode {
  const last = withDefaults(useWatched(preferences), AT_FIRST);
  const link = useWatched(route);
  const dice = DICE_CHOICES.find((choice) => choice === Number(link.dice ?? last.dice)) ?? DEFAULTS.dice;
  const rolls = ROLL_CHOICES.find((choice) => choice === Number(link.rolls ?? last.rolls)) ?? DEFAULTS.rolls;
  const [edited, setTyped] = useState<string[]>();
  // A seed's whole link gives the same match, whatever money was played for before.
  const isWholeLink = link.seed && link.dice && link.rolls;
  const typed = edited ?? last.money.map((money) => grouped(isWholeLink ? DEFAULTS.money : money));
  const readings = typed.map((text) => attempt(() => readAmount(text, moneyRange, MAX_MONEY)));
  const money = readings.filter((reading) => typeof reading === "number");

  const choose = (term: "dice" | "rolls", value: number): void => {
    prefer<Terms>({ [term]: value });
    if (link[term]) showTerms({ ...link, [term]: String(value) });
  };

  return (
    <FirstWindow
      seats={SEATS.length}
      startLabel={say.start()}
      isValid={money.length === readings.length}
      seatFields={(seat, showProblems) => (
        <TextField
          numeric
          label={say.moneyOfSeat({ seat: seat + 1 })}
          caption={say.money()}
          value={typed[seat] ?? ""}
          problem={showProblems ? problemOf(readings[seat]) : undefined}
          onInput={(text) => setTyped(typed.with(seat, text))}
        />
      )}
      start={start}
      plan={(entrants, mode) => {
        prefer<Terms>({ money, dice, rolls });
        const players = entrants.map((entrant, seat) => ({ ...entrant, money: money[seat] as number }));
        return { game: "dice-roller", setup: { mode, players, dice, rolls } };
      }}
    >
      <ChoiceField
        label={say.diceEach()}
        options={DICE_CHOICES}
        value={dice}
        onChange={(dice) => choose("dice", dice)}
      />
      <ChoiceField
        label={say.rollsAGame()}
        options={ROLL_CHOICES}
        value={rolls}
        onChange={(rolls) => choose("rolls", rolls)}
      />
    </FirstWindow>
  );
}
