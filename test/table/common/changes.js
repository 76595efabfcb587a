/** How an update is compared with stored data and merged into it. */
import { deepClone, isEmpty, isPlain, mapValues } from "./objects.js";

const OPERATOR = "__$OPERATOR$__";

export class ForcedDeletion {
  static create = () => new ForcedDeletion();
  toJSON = () => ({ [OPERATOR]: "ForcedDeletion" });
}

export class ForcedReplacement {
  static create = (value) => new ForcedReplacement(value);
  constructor(value) {
    this.value = value;
  }
  toJSON = () => ({ [OPERATOR]: "ForcedReplacement", value: this.value });
}

/** Turns generation 14's operators back into instances after they have travelled as JSON. */
export function reviveOperators(value) {
  if (!isPlain(value)) return value;
  if (value[OPERATOR] === "ForcedDeletion") return new ForcedDeletion();
  if (value[OPERATOR] === "ForcedReplacement") return new ForcedReplacement(value.value);
  return mapValues(value, reviveOperators);
}

export const hasLegacyKeys = (changes) =>
  isPlain(changes) && Object.entries(changes).some(([key, value]) => /^[-=]=/.test(key) || hasLegacyKeys(value));

function readEntry(key, value) {
  const field = key.replace(/^[-=]=/, "");
  if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must have the value null.`);
  if (key.startsWith("-=") || value instanceof ForcedDeletion) return { field, deletes: true };
  if (value instanceof ForcedReplacement) return { field, replaces: true, value: value.value };
  return { field, replaces: key.startsWith("=="), value };
}

/** The part of `changes` that would alter `source`. */
export function diffChanges(source, changes) {
  const diff = {};
  for (const [key, change] of Object.entries(changes)) {
    const { field, deletes, replaces, value } = readEntry(key, change);
    if (deletes) {
      if (field in source) diff[key] = change;
    } else if (!replaces && isPlain(value) && isPlain(source[field])) {
      const inner = diffChanges(source[field], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(source[field])) diff[key] = change;
  }
  return diff;
}

/** Objects merge and arrays replace. Without `recursive`, each top-level field is replaced whole. */
export function applyChanges(source, changes, { recursive = true } = {}) {
  for (const [key, change] of Object.entries(changes)) {
    const { field, deletes, replaces, value } = readEntry(key, change);
    if (field === "__proto__") continue;
    if (deletes) Reflect.deleteProperty(source, field);
    else if (!isPlain(value)) source[field] = deepClone(value);
    else source[field] = applyChanges(recursive && !replaces && isPlain(source[field]) ? source[field] : {}, value);
  }
  return source;
}
