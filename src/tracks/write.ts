/** The one write of a job. Each entry is boxed in an array, which a merge replaces whole, so none is ever half old. */
import { diff, type Patch } from "./patch.ts";
import { nextRevision } from "./revisions.ts";
import { FORMAT_VERSION, SECTIONS, type State } from "./state.ts";
import type { Stored } from "./stored.ts";

export interface Write {
  patch: Patch;
  revision: string;
}

/** `depth` is how many levels of keys lie above the entries. */
function changesIn(before: Patch | undefined, after: Patch | undefined, depth: number): unknown {
  if (before === after) return undefined;
  if (!after) return null;
  if (depth === 0) return !before || diff(before, after) ? [after] : undefined;
  let patch: Patch | undefined;
  for (const key in after) {
    const change = changesIn(before?.[key] as Patch | undefined, after[key] as Patch, depth - 1);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const key in before) if (after[key] === undefined) (patch ??= {})[key] = null;
  return patch;
}

/** Deletes what is at a path, unless the patch replaces it. */
function discard(patch: Patch, [key = "", ...rest]: string[]): void {
  if (rest.length === 0) patch[key] ??= null;
  else if (patch[key] !== null) discard((patch[key] ??= {}) as Patch, rest);
}

/** What makes the flag hold `state`, without the faulty entries at `discarded`. It also mends what a late write did. */
export function writeFor(stored: Stored, state: State, discarded: string[][] = []): Write | undefined {
  const { tangle, revision: last } = stored;
  const held = (tangle ?? stored).state;
  const patch: Patch = {};
  for (const { name, depth } of SECTIONS) {
    const change = changesIn(held[name], state[name], depth);
    if (change !== undefined) patch[name] = change;
  }
  for (const path of discarded) discard(patch, path);
  if (!tangle && Object.keys(patch).length === 0 && !diff(held.clock, state.clock)) return undefined;

  if (held.version === undefined) patch.version = FORMAT_VERSION;
  if (held.version === undefined || patch.scene === null) patch.scene = [state.scene];
  const clocks: Patch = {};
  for (const key of tangle?.revisions ?? (last === undefined ? [] : [last])) clocks[key] = null;
  patch.clocks = clocks;
  const revision = nextRevision(last, state.clock.turn, { ...patch, clock: state.clock });
  clocks[revision] = [state.clock];
  return { patch, revision };
}
