import type { VNode } from "preact";
import { linkTo } from "../route.ts";
import { ownTables } from "./seats.ts";

/** The home page's way back to online games. */
export function OwnTables(): VNode {
  return (
    <>
      {ownTables().map(({ id, label }) => (
        <a key={id} class="button" href={linkTo(`table/${id}`)}>
          Online: {label}
        </a>
      ))}
    </>
  );
}
