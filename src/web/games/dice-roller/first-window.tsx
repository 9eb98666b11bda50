import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readAmount } from "../../../core/amounts.ts";
import type { Plan } from "../../../core/game.ts";
import { attempt, type Refusal } from "../../../core/refusal.ts";
import { RULE_WORDS } from "../../../games/dice-roller/commentary.ts";
import {
  DEFAULTS,
  DICE_CHOICES,
  LENGTH_CHOICES,
  MAX_MONEY,
  ROLL_CHOICES,
} from "../../../games/dice-roller/setup.ts";
import { HOUSE_RULES, SEATS } from "../../../games/dice-roller/types.ts";
import * as say from "../../../i18n/compiled/dice-roller-table.ts";
import { moneyRange } from "../../../i18n/compiled/refusals.ts";
import { grouped } from "../../../i18n/formats.ts";
import { prefer, preferences, withDefaults } from "../../platform/preferences.ts";
import { route, showTerms } from "../../platform/route.ts";
import { useWatched } from "../../platform/watched.ts";
import { FirstWindow, useEntrants } from "../../table/first-window.tsx";
import { HouseRulesButton, RuleSwitches, useHouseRules } from "../../table/house-rules.tsx";
import { ChoiceField, problemOf, TextField } from "../../ui/fields.tsx";

/** What the browser remembers of the last match. */
interface Terms {
  money: number[];
  dice: number;
  rolls: number;
  length: number;
}

const AT_FIRST: Terms = {
  money: SEATS.map(() => DEFAULTS.money),
  dice: DEFAULTS.dice,
  rolls: DEFAULTS.rolls,
  length: 0,
};

export function DiceRollerFirstWindow({ start }: { start(plan: Plan): void }): VNode {
  const last = withDefaults(useWatched(preferences), AT_FIRST);
  const link = useWatched(route);
  const drafts = useEntrants(SEATS.length);
  const dice = DICE_CHOICES.find((choice) => choice === Number(link.dice ?? last.dice)) ?? DEFAULTS.dice;
  const rolls = ROLL_CHOICES.find((choice) => choice === Number(link.rolls ?? last.rolls)) ?? DEFAULTS.rolls;
  const [edited, setTyped] = useState<string[]>();
  // A seed's whole link gives the same match, whatever money was played for before.
  const isWholeLink = !!(link.seed && link.dice && link.rolls);
  const [houseRules, setRules] = useHouseRules("matchRules", HOUSE_RULES, isWholeLink);
  const [chosenLength, setLength] = useState<number>();
  const length =
    LENGTH_CHOICES.find((choice) => choice === (chosenLength ?? (isWholeLink ? 0 : last.length))) ?? 0;
  const switches = HOUSE_RULES.map((rule) => ({
    rule,
    name: RULE_WORDS[rule].name(),
    line: RULE_WORDS[rule].offer(),
  }));
  const hasChoices = houseRules.length > 0;
  const typed = edited ?? last.money.map((money) => grouped(isWholeLink ? DEFAULTS.money : money));
  const readings = typed.map(read);
  const money = readings.filter((reading) => typeof reading === "number");

  const typeMoney = (seat: number, text: string): void => {
    setTyped(typed.with(seat, text));
    const amount = read(text);
    if (typeof amount === "number") prefer<Terms>({ money: last.money.with(seat, amount) });
  };

  const choose = (term: "dice" | "rolls", value: number): void => {
    prefer<Terms>({ [term]: value });
    if (link[term]) showTerms({ ...link, [term]: String(value) });
  };

  return (
    <FirstWindow
      drafts={drafts}
      startLabel={say.start()}
      isValid={money.length === readings.length}
      hasChoices={hasChoices}
      seatFields={(seat, showProblems) => (
        <TextField
          inputMode="numeric"
          label={say.moneyOfSeat({ seat: seat + 1 })}
          caption={say.money()}
          value={typed[seat] ?? ""}
          problem={showProblems ? problemOf(readings[seat]) : undefined}
          onInput={(text) => typeMoney(seat, text)}
        />
      )}
      start={start}
      plan={(entrants, mode) => {
        prefer<Terms>({ money, dice, rolls });
        const players = entrants.map((entrant, seat) => ({ ...entrant, money: money[seat] as number }));
        return {
          game: "dice-roller",
          setup: { mode, players, dice, rolls, ...(hasChoices && { houseRules }), ...(length && { length }) },
        };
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
      <ChoiceField<number>
        label={say.length()}
        options={LENGTH_CHOICES}
        nameOf={(games) => (games ? grouped(games) : say.untilRuin())}
        value={length}
        onChange={(games) => {
          setLength(games);
          prefer<Terms>({ length: games });
        }}
      />
      <HouseRulesButton
        chosen={switches.filter(({ rule }) => houseRules.includes(rule)).map(({ name }) => name)}
        invitation={say.rulesInvitation()}
      >
        <RuleSwitches rules={houseRules} onChange={setRules} switches={switches} />
      </HouseRulesButton>
    </FirstWindow>
  );
}

function read(money: string): number | Refusal {
  return attempt(() => readAmount(money, moneyRange, MAX_MONEY));
}
