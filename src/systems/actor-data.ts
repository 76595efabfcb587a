/** Safe ways into an actor, whose every field may be missing, of the wrong type, or typed by hand. */

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value at a dotted path. Reads only the keys named, since live data may be a large model or a proxy. */
export function at(root: unknown, path: string): unknown {
  try {
    return path.split(".").reduce((value, key) => (isObject(value) ? value[key] : undefined), root);
  } catch {
    // A live model's getter can throw on a half-built actor, and one ship must not stop a scan.
    return undefined;
  }
}

export function textAt(root: unknown, path: string): string {
  const value = at(root, path);
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.trim() : "";
}

/** The entries of a small keyed table, such as a crew list. */
export function entriesAt(root: unknown, path: string): [string, unknown][] {
  const table = at(root, path);
  return isObject(table) ? Object.entries(table) : [];
}

export function itemsOf(actor: unknown, ...types: string[]): unknown[] {
  const items = at(actor, "items");
  return Array.isArray(items) ? items.filter((item) => types.includes(textAt(item, "type"))) : [];
}

/** A number, or the first one in text such as "+9", "2-G", "TL-10^" or "1,200 tons". */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === "string") {
    const [, minus, digits] = /((?<![a-z])[-−–])?(\d+(?:,\d{3})*(?:\.\d+)?|\.\d+)/i.exec(value) ?? [];
    return digits === undefined ? undefined : numberIn(Number(digits.replaceAll(",", "")) * (minus ? -1 : 1));
  }
  // Adding 0 turns −0 into 0. The bound drops NaN and keeps sums and products finite.
  return typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value + 0 : undefined;
}

export function numberAt(root: unknown, path: string): number | undefined {
  return numberIn(at(root, path));
}

export function positive(value: number | undefined): number | undefined {
  return value !== undefined && value > 0 ? value : undefined;
}

/** The first of these fields above zero. The systems' schemas start a field at 0, which means "not entered". */
export function enteredAt(root: unknown, ...paths: string[]): number | undefined {
  for (const path of paths) {
    const value = positive(numberAt(root, path));
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Whether a pool of hit points is used up. It is kept as damage taken or as points left; 0/0 was never filled in. */
export function isCrippled(pool: unknown): boolean | undefined {
  const max = enteredAt(pool, "max");
  if (max === undefined) return undefined;
  const damage = numberAt(pool, "damage");
  const left = damage === undefined ? numberAt(pool, "value") : max - damage;
  return left === undefined ? undefined : left <= 0;
}

/** Leaves out the facts that could not be read. */
export function known<Facts extends object>(facts: Facts): Facts {
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined)) as Facts;
}

/** Those of the fields under `system` that the actor lacks, as full paths. */
export function absent(actor: unknown, fields: string[] = []): string[] {
  return fields.map((field) => `system.${field}`).filter((path) => at(actor, path) === undefined);
}
