/** Reads a scene's flag. A bad entry is set aside and named; the rest still works, and the flag is left as it is. */
import { parse } from "../rules/parse.ts";
import { orProblem, type Phrase, phrase, Problem } from "../rules/phrase.ts";
import type { Schema } from "../rules/schema.ts";
import { isRecord, type Patch } from "./patch.ts";
import { EMPTY, FORMAT_VERSION, LISTS, SINGLES, type State, TABLES } from "./state.ts";

export interface Fault {
  path: string[];
  cause: Phrase;
}

export interface Stored {
  state: State;
  faults: Fault[];
  /** Why nothing may be scanned, shown or written, if that is so. */
  unreadable?: Phrase;
}

const SECTIONS: [name: string, schema: Schema, depth: number][] = [SINGLES, LISTS, TABLES].flatMap((sections, depth) =>
  Object.entries<Schema>(sections).map(([name, schema]): [string, Schema, number] => [name, schema, depth]),
);

/** In doubt, sensors are on, so that ships stay hidden. */
const CLOSED: State = { ...EMPTY, scene: { enabled: true, seed: "" } };

/** With the last reading and the patch that has been applied since, only what the patch touched is read again. */
export function readStored(flag: unknown, last?: Stored, patch?: Patch): Stored {
  if (flag === undefined) return { state: EMPTY, faults: [] };
  if (!isRecord(flag) || flag.version !== FORMAT_VERSION) {
    const version = isRecord(flag) ? flag.version : undefined;
    const newer = typeof version === "number" && version > FORMAT_VERSION;
    return { state: CLOSED, faults: [], unreadable: phrase(newer ? "faults.newerScene" : "faults.version") };
  }
  const reusable = last?.faults.length === 0 && last.state.version === FORMAT_VERSION ? patch : undefined;
  const faults: Fault[] = [];

  const read = (
    raw: unknown,
    schema: Schema,
    depth: number,
    path: string[],
    old: unknown,
    touched: unknown,
  ): unknown => {
    if (raw === undefined) return undefined;
    if (depth === 0 || !isRecord(raw)) {
      const field = path.join(".");
      const entry = depth === 0 ? orProblem(() => parse(schema, raw, field)) : new Problem("faults.section", { field });
      if (!(entry instanceof Problem)) return entry;
      faults.push({ path, cause: entry.phrase });
      return undefined;
    }
    const partly = isRecord(touched) && isRecord(old);
    const entries: Patch = partly ? { ...old } : {};
    for (const key of Object.keys(partly ? touched : raw)) {
      const entry = read(raw[key], schema, depth - 1, [...path, key], entries[key], partly ? touched[key] : undefined);
      if (entry === undefined) Reflect.deleteProperty(entries, key);
      else entries[key] = entry;
    }
    return entries;
  };

  const state: Patch = { ...(reusable ? last?.state : CLOSED), version: FORMAT_VERSION };
  for (const [name, schema, depth] of SECTIONS) {
    if (reusable && !(name in reusable)) continue;
    const raw = depth === 0 ? (flag[name] ?? {}) : flag[name];
    state[name] = read(raw, schema, depth, [name], state[name], reusable?.[name]) ?? (CLOSED as Patch)[name];
  }
  const fatal = faults.find(({ path }) => path.length === 1);
  return { state: state as State, faults, ...(fatal && { unreadable: fatal.cause }) };
}
