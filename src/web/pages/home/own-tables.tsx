import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as say from "../../../messages/compiled/own-tables.ts";
import { ownTables, rememberTable } from "../../links/remote/seats.ts";
import { labelOf } from "../../links/remote/table-label.ts";
import { linkTo } from "../../platform/route.ts";

/** The home page's way back to online games. */
export function OwnTables(): VNode {
  const [tables, setTables] = useState(ownTables);
  const forget = (id: string): void => {
    rememberTable(id, null);
    setTables(ownTables());
  };
  const labelled = tables.map(({ id, label, facts }) => ({ id, label: (facts && labelOf(facts)) ?? label }));
  return (
    <>
      {labelled.map(({ id, label }) => (
        <span key={id} class="own-table card">
          <a href={linkTo(`table/${id}`)}>{say.online({ label })}</a>
          <button type="button" class="tool" aria-label={say.hide({ label })} onClick={() => forget(id)}>
            ✕
          </button>
        </span>
      ))}
    </>
  );
}
