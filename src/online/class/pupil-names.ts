/** The names in a class's log: how they are told apart, and how they are erased. */
import { likenesses } from "../../core/names.ts";
import { asciiDigits } from "../../core/text.ts";
import type { ClassChange, Entry } from "./protocol.ts";

/** The labels in use in a class. A second Sam is "Sam (2)", and so is a "sam" who comes second. */
export class Labels {
  /** By the pupil's number, what their label can be taken for. */
  readonly #looks = new Map<number, string[]>();

  /** The lowest `nth` that sets a pupil apart from the others, and from those named in `pending` entries. */
  nthFor(pupil: number, name: string, pending: readonly Entry[] = []): number {
    const others = [...this.#looks].flatMap(([other, looks]) => (other === pupil ? [] : looks));
    const coming = pending.flatMap((entry) =>
      "name" in entry && entry.pupil !== pupil ? looksOf(entry) : [],
    );
    const taken = new Set([...others, ...coming]);
    let nth = 1;
    while (looksOf({ name, nth }).some((look) => taken.has(look))) nth++;
    return nth;
  }

  /** Follows a stored entry, and gives it back. One from schema 2 has no `nth`, and comes back with one. */
  follow(entry: Entry): Entry {
    if (entry.type === "remove-pupil") this.#looks.delete(entry.pupil);
    // A pupil may be removed in the step that renames them.
    if (entry.type !== "join" && !(entry.type === "rename" && this.#looks.has(entry.pupil))) return entry;
    const labelled = { ...entry, nth: entry.nth ?? this.nthFor(entry.pupil, entry.name) };
    this.#looks.set(entry.pupil, looksOf(labelled));
    return labelled;
  }
}

function looksOf({ name, nth = 1 }: { name: string; nth?: number }): string[] {
  // Languages differ in the spaces and digits of a label.
  const plain = likenesses(asciiDigits(name)).map((look) => look.replaceAll(" ", ""));
  return plain.map((look) => (nth === 1 ? look : `${look}(${nth})`));
}

/** Whether a name has to go from the log because of this entry. */
export function erasesName({ type }: Entry): boolean {
  return type === "remove-pupil" || type === "rename" || type === "delete";
}

/** The log with every name blanked, except the latest of each pupil who is still in the class. */
export function eraseNames(stored: readonly ClassChange[]): ClassChange[] {
  // A missing `nth` is filled in first, as it could not be worked out from blank names.
  const labels = new Labels();
  const log = stored.map((change) => ({
    ...change,
    entries: change.entries.map((entry) => labels.follow(entry)),
  }));
  const latest = new Map<number, Entry>();
  for (const entry of log.flatMap(({ entries }) => entries)) {
    if (entry.type === "remove-pupil") latest.delete(entry.pupil);
    if (entry.type === "join" || (entry.type === "rename" && latest.has(entry.pupil)))
      latest.set(entry.pupil, entry);
  }
  const blanked = (entry: Entry): Entry =>
    "name" in entry && latest.get(entry.pupil) !== entry ? { ...entry, name: "" } : entry;
  return log.map((change) => ({ ...change, entries: change.entries.map(blanked) }));
}
