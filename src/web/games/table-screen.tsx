import type { FunctionComponent, VNode } from "preact";
import { slotOf } from "../../table/open.ts";
import type { TableLink } from "../links/table-link.ts";
import { type Fittings, FittingsContext } from "../stage/stage.tsx";
import { GAME_SCREENS } from "./index.tsx";

/** The real table of whichever game a link leads to. */
export function TableScreen({ link, ...fittings }: { link: TableLink } & Fittings): VNode {
  const Screen = GAME_SCREENS.get(slotOf(link.latest.value.header)) as FunctionComponent<{ link: TableLink }>;
  return (
    <FittingsContext.Provider value={fittings}>
      <Screen link={link} />
    </FittingsContext.Provider>
  );
}
