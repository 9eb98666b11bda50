import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { meanOf, totalsOf } from "../../../core/study.ts";
import { FACES } from "../../../core/types.ts";
import { twoDice } from "../../../experiments/two-dice.ts";
import { DEFAULTS, DICE_CHOICES, ROLL_CHOICES, termsOf } from "../../../games/dice-roller/setup.ts";
import * as say from "../../../i18n/compiled/dice-roller-lessons.ts";
import { decimal } from "../../../i18n/formats.ts";
import { batches } from "../../../table/simulation.ts";
import { binsOf, type Tally } from "../../../table/tally.ts";
import { Chart, TextForm } from "../../pieces/charts/chart.tsx";
import type { Picture } from "../../pieces/charts/picture.ts";
import { Lesson, SimulateControls, useSimulation } from "../../pieces/lessons/lesson.tsx";
import { ChoiceField } from "../../ui/fields.tsx";

/** Sums of dice: the first player's total in a game of Dice Roller. */
export function TotalsLesson(): VNode {
  const [dice, setDice] = useState<number>(DEFAULTS.dice);
  const [rolls, setRolls] = useState<number>(DEFAULTS.rolls);
  const terms = { plan: { game: "dice-roller", setup: termsOf({ dice, rolls }) }, games: 1 };
  const simulation = useSimulation(terms, (count) => batches(terms, count));

  const thrown = dice * rolls;
  const exact = totalsOf(thrown);
  const bins = binsOf(simulation.tally.totals, { from: thrown, to: thrown * FACES.length }, exact);
  const picture: Picture = {
    csv: twoDice.csv,
    chartLabel: say.totalsChart(),
    tableLabel: say.totalsTable(),
    axis: say.totalsAxis(),
    source: "simulated",
    bars: bins.map((bin) => ({ ...bin, seat: 0 })),
  };
  const tell = ({ trials, totals }: Tally): string =>
    say.totalsResult({ trials, mean: decimal(meanOf(totals), 1), exact: decimal(meanOf(exact), 1) });

  return (
    <Lesson
      title={say.totalsTitle()}
      about={say.totalsAbout()}
      top={
        <div class="settings">
          <ChoiceField<number> label={say.dice()} options={DICE_CHOICES} value={dice} onChange={setDice} />
          <ChoiceField<number> label={say.rolls()} options={ROLL_CHOICES} value={rolls} onChange={setRolls} />
        </div>
      }
    >
      <Chart picture={picture} />
      <SimulateControls simulation={simulation} tell={tell} />
      <TextForm picture={picture} />
    </Lesson>
  );
}
