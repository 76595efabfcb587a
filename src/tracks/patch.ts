/** Changes to stored data as a JSON merge patch: objects merge, arrays replace, and null deletes. */
export type Patch = Record<string, unknown>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What turns `before` into `after`, or nothing. Parts that they share by reference are not looked into. */
export function diff(before: object, after: object): Patch | undefined {
  const old = before as Patch;
  const now = after as Patch;
  let patch: Patch | undefined;
  for (const key in now) {
    const was = old[key];
    const is = now[key];
    if (was === is || is === undefined) continue;
    if (Array.isArray(was) && JSON.stringify(was) === JSON.stringify(is)) continue;
    const change = isRecord(was) && isRecord(is) ? diff(was, is) : is;
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const key in old) if (now[key] === undefined && old[key] !== undefined) (patch ??= {})[key] = null;
  return patch;
}
