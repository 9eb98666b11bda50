import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { meanOf, totalsOf } from "../../../core/distributions.ts";
import { FACES } from "../../../core/words.ts";
import { DEFAULTS, DICE_CHOICES, ROLL_CHOICES, termsOf } from "../../../games/dice-roller/setup.ts";
import { count } from "../../../messages/formats.ts";
import { binsOf, type Tally } from "../../../simulation/tally.ts";
import { ChoiceField } from "../../ui/fields.tsx";
import { Chart } from "./chart.tsx";
import { Lesson } from "./lesson.tsx";
import type { Picture } from "./picture.ts";
import { SimulateControls } from "./simulate-controls.tsx";
import { TextForm } from "./text-form.tsx";
import { useSimulation } from "./use-simulation.ts";

/** Sums of dice: the first player's total in a game of Dice Roller. */
export function TotalsLesson(): VNode {
  const [dice, setDice] = useState<number>(DEFAULTS.dice);
  const [rolls, setRolls] = useState<number>(DEFAULTS.rolls);
  const simulation = useSimulation({
    plan: { game: "dice-roller", setup: termsOf({ dice, rolls }) },
    games: 1,
  });

  const thrown = dice * rolls;
  const exact = totalsOf(thrown);
  const bins = binsOf(simulation.tally.totals, { from: thrown, to: thrown * FACES.length }, exact);
  const picture: Picture = {
    name: "totals",
    axis: "Total",
    counted: "Simulated",
    bars: bins.map((bin) => ({ ...bin, seat: 0 })),
  };
  const tell = ({ trials, totals }: Tally): string =>
    `${count(trials, "game")}: a total of ${meanOf(totals).toFixed(1)} on average. Theory says ${meanOf(exact).toFixed(1)}.`;

  return (
    <Lesson
      title="Adding up dice"
      about="One player's total in Dice Roller. There are more ways to make a middling one."
      top={
        <div class="settings">
          <ChoiceField<number> label="Dice" options={DICE_CHOICES} value={dice} onChange={setDice} />
          <ChoiceField<number> label="Rolls" options={ROLL_CHOICES} value={rolls} onChange={setRolls} />
        </div>
      }
    >
      <Chart picture={picture} />
      <SimulateControls simulation={simulation} tell={tell} />
      <TextForm picture={picture} />
    </Lesson>
  );
}
