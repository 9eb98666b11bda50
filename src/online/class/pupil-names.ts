/** The names in a class's log: how they are told apart, and how they are erased. */
import { likenesses } from "../../core/names.ts";
import { asciiDigits } from "../../core/text.ts";
import type { ClassChange, Entry } from "./protocol.ts";

/** The labels in use in a class. A second Sam is "Sam (2)", and so is a "sam" who comes second. */
export class Labels {
  /** By the pupil's number, what their label can be taken for. */
  readonly #looks = new Map<number, string[]>();

  /** Gives an entry that names a pupil the lowest `nth` that sets them apart, unless it has one. */
  follow(entry: Entry): void {
    if (entry.type === "remove-pupil") this.#looks.delete(entry.pupil);
    // A pupil may be removed in the step that renames them.
    if (entry.type !== "join" && !(entry.type === "rename" && this.#looks.delete(entry.pupil))) return;
    // Languages differ in the spaces and digits of a label.
    const plain = likenesses(asciiDigits(entry.name)).map((look) => look.replaceAll(" ", ""));
    const looksOf = (nth: number): string[] => plain.map((look) => (nth === 1 ? look : `${look}(${nth})`));
    if (entry.nth === undefined) {
      const taken = new Set([...this.#looks.values()].flat());
      entry.nth = 1;
      while (looksOf(entry.nth).some((look) => taken.has(look))) entry.nth++;
    }
    this.#looks.set(entry.pupil, looksOf(entry.nth));
  }
}

/** Whether a name has to go from the log because of this entry. */
export function erasesName({ type }: Entry): boolean {
  return type === "remove-pupil" || type === "rename" || type === "delete";
}

/**
 * Blanks every name in a log but the latest of each pupil who is still there. The labels are
 * written in first, as they could no longer be worked out from the names.
 */
export function eraseNames(log: readonly ClassChange[]): void {
  const labels = new Labels();
  const entries = log.flatMap((change) => change.entries);
  const latest = new Map<number, Entry>();
  for (const entry of entries) {
    labels.follow(entry);
    if (entry.type === "remove-pupil") latest.delete(entry.pupil);
    if (entry.type === "join" || (entry.type === "rename" && latest.has(entry.pupil)))
      latest.set(entry.pupil, entry);
  }
  for (const entry of entries) if ("name" in entry && latest.get(entry.pupil) !== entry) entry.name = "";
  for (const change of log) delete change.erases;
}
