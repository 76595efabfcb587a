/** Undefined if there are no values. */
export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length === 0 ? undefined : (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export function timed<Result>(work: () => Result) {
  const start = performance.now();
  const result = work();
  return { result, microseconds: (performance.now() - start) * 1000 };
}

export const rounded = (value: number) => Number(value.toPrecision(3));
