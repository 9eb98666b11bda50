/** How numbers and lists are written. */

/** 1000000 as "1,000,000", alike on every device. */
export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A gain or a loss: "+1,200", "−5", "0". */
export function signed(amount: number): string {
  return amount === 0 ? "0" : (amount > 0 ? "+" : "−") + grouped(Math.abs(amount));
}

/** 14.7, to a fixed number of places. */
export function decimal(number: number, places: number): string {
  return number.toFixed(places);
}

/** "1 roll", "8 rolls": for the terminal and the server's log, which are English alone. */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${grouped(number)} ${number === 1 ? one : many}`;
}

/** "1, 3 or 5". */
export function listed(items: readonly (string | number)[], lastJoint: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${lastJoint} ${items.at(-1)}`;
}

let dates: Intl.DateTimeFormat | undefined;

/** A moment, as the reader's device writes it. */
export function dateAndTime(milliseconds: number): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(milliseconds);
}

/** A day such as "2026-12-25", as the reader's device writes it. */
export function longDay(day: string): string {
  return new Date(day).toLocaleDateString(undefined, { dateStyle: "long", timeZone: "UTC" });
}
