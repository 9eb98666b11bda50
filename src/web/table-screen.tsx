import type { VNode } from "preact";
import { DiceRollerScreen } from "./dice-roller/screen.tsx";
import type { TableLink } from "./play/table-link.ts";
import { slotOf } from "./storage/database.ts";
import { RaceScreen, SoloScreen } from "./unique-six/screens.tsx";

const SCREENS = { "dice-roller": DiceRollerScreen, "unique-six": SoloScreen, "unique-six/race": RaceScreen };

/** The real table of whichever game a link leads to. */
export function TableScreen({ link }: { link: TableLink }): VNode {
  const Screen = SCREENS[slotOf(link.latest.value.header)];
  return <Screen link={link} />;
}
