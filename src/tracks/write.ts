/** The one write of a job. Each entry is boxed in an array, which a merge replaces whole, so none is ever half old. */
import { diff, type Patch } from "./patch.ts";
import { nextRevision } from "./revisions.ts";
import { FORMAT_VERSION, SECTIONS, type State } from "./state.ts";
import type { Stored } from "./stored.ts";

export interface Write {
  patch: Patch;
  revision: string;
}

/** What turns each of `befores` into `after`. `depth` is how many levels of keys lie above the entries. */
function changesIn(befores: (Patch | undefined)[], after: Patch, depth: number): unknown {
  if (depth === 0) return befores.some((before) => !before || diff(before, after)) ? [after] : undefined;
  let patch: Patch | undefined;
  for (const key in after) {
    if (befores.every((before) => before?.[key] === after[key])) continue;
    const parts = befores.map((before) => before?.[key] as Patch | undefined);
    const change = changesIn(parts, after[key] as Patch, depth - 1);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  for (const before of befores) for (const key in before) if (after[key] === undefined) (patch ??= {})[key] = null;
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
  // Clients that ignored a late write start from one state, and the flag from another.
  const starts = tangle ? [stored.state, tangle.state] : [stored.state];
  const patch: Patch = {};
  for (const { name, depth } of SECTIONS) {
    const befores = starts.map((start) => start[name]).filter((before) => before !== state[name]);
    const change = befores.length > 0 ? changesIn(befores, state[name], depth) : undefined;
    if (change !== undefined) patch[name] = change;
  }
  for (const path of discarded) discard(patch, path);
  if (!tangle && Object.keys(patch).length === 0 && !diff(stored.state.clock, state.clock)) return undefined;

  if (stored.state.version === undefined) patch.version = FORMAT_VERSION;
  if (stored.state.version === undefined || patch.scene === null) patch.scene = [state.scene];
  const clocks: Patch = {};
  for (const key of tangle?.revisions ?? (last === undefined ? [] : [last])) clocks[key] = null;
  patch.clocks = clocks;
  const revision = nextRevision(last, state.clock.turn, { ...patch, clock: state.clock });
  clocks[revision] = [state.clock];
  return { patch, revision };
}
