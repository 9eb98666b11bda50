/** Spreading a long match into Math.min would overflow the stack. */
export function extremes(values: readonly number[]): [lowest: number, highest: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** At most `most` values with the same shape: both ends, and the high and low of each stretch between. */
export function outline(values: readonly number[], most: number): number[] {
  if (values.length <= most) return [...values];
  const stretches = Math.floor(most / 2) - 1;
  const edge = (index: number): number => Math.floor((index * values.length) / stretches);
  const turns = Array.from({ length: stretches }, (_, index) => {
    const stretch = values.slice(edge(index), edge(index + 1));
    return extremes(stretch).sort((a, b) => stretch.indexOf(a) - stretch.indexOf(b));
  });
  return [...values.slice(0, 1), ...turns.flat(), ...values.slice(-1)];
}
