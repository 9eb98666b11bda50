import type { VNode } from "preact";
import type { TableLink } from "../links/table-link.ts";
import { type Fittings, FittingsContext } from "../stage/stage.tsx";
import { slotOf } from "../storage/database.ts";
import { DiceRollerScreen } from "./dice-roller/screen.tsx";
import { RaceScreen, SoloScreen } from "./unique-six/screens.tsx";

const SCREENS = { "dice-roller": DiceRollerScreen, "unique-six": SoloScreen, "unique-six/race": RaceScreen };

/** The real table of whichever game a link leads to. */
export function TableScreen({ link, ...fittings }: { link: TableLink } & Fittings): VNode {
  const Screen = SCREENS[slotOf(link.latest.value.header)];
  return (
    <FittingsContext.Provider value={fittings}>
      <Screen link={link} />
    </FittingsContext.Provider>
  );
}
