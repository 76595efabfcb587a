export interface Term {
  id: string;
  value: number;
}

/**
 * A total that remembers how it was reached. Combining two is one small allocation, so a scan can build what depends
 * on one ship once, add the range for each pair, and list the terms only when somebody asks.
 */
export interface Sum {
  readonly total: number;
  readonly id: string | undefined;
  readonly left: Sum | undefined;
  readonly right: Sum | undefined;
}

export const ZERO: Sum = { total: 0, id: undefined, left: undefined, right: undefined };

/** A term that is listed even when it is zero. Its label is `rulesets.<id>.terms.<term id>`. */
export function term(id: string, value: number): Sum {
  // Adding zero turns −0 into 0.
  return { total: value + 0, id, left: undefined, right: undefined };
}

export function plus(left: Sum, right: Sum): Sum {
  return { total: left.total + right.total, id: undefined, left, right };
}

export function times(left: Sum, right: Sum): Sum {
  return { total: left.total * right.total, id: undefined, left, right };
}

/** Adds a modifier, which is listed only when it makes a difference. */
export function modify(sum: Sum, id: string, value: number): Sum {
  return value === 0 ? sum : plus(sum, term(id, value));
}

export function termsOf(sum: Sum | undefined): Term[] {
  if (!sum) return [];
  return sum.id === undefined ? [...termsOf(sum.left), ...termsOf(sum.right)] : [{ id: sum.id, value: sum.total }];
}
