import type { FunctionComponent, VNode } from "preact";
import { slotOf } from "../../table/open.ts";
import type { TableLink } from "../links/table-link.ts";
import { type Fittings, FittingsContext } from "../stage/stage.tsx";
import { DiceRollerScreen } from "./dice-roller/screen.tsx";
import { RaceScreen, SoloScreen } from "./unique-six/screens.tsx";

const SCREENS: Record<string, FunctionComponent<{ link: TableLink }>> = {
  "dice-roller": DiceRollerScreen,
  "unique-six": SoloScreen,
  "unique-six/race": RaceScreen,
};

/** The real table of whichever game a link leads to. */
export function TableScreen({ link, ...fittings }: { link: TableLink } & Fittings): VNode {
  const Screen = SCREENS[slotOf(link.latest.value.header)] as FunctionComponent<{ link: TableLink }>;
  return (
    <FittingsContext.Provider value={fittings}>
      <Screen link={link} />
    </FittingsContext.Provider>
  );
}
