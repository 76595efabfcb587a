import type { Clock, ListEntries, ShipRecord, State, TableEntries } from "./state.ts";

type Open = Record<string, unknown>;

/** The state as one job changes it. What it does not change stays shared with the original, so the diff is quick. */
export class Draft {
  readonly #base: Open;
  readonly #state: Open;
  readonly #copies = new Set<object>();

  constructor(base: State) {
    this.#base = base;
    this.#state = { ...base };
  }

  get state(): State {
    return this.#state as State;
  }

  /** Whether anything has been written to it, be that only what was there already. */
  get changed(): boolean {
    return Object.keys(this.#state).some((name) => this.#state[name] !== this.#base[name]);
  }

  /** Replaces whole sections. */
  assign(sections: Partial<State>): void {
    Object.assign(this.#state, sections);
  }

  tick(changes: Partial<Clock>): void {
    this.assign({ clock: { ...this.state.clock, ...changes } });
  }

  /** Sets an entry of a list, or with `undefined` removes it. */
  put<K extends keyof ListEntries>(list: K, id: string, entry: ListEntries[K] | undefined): void {
    if (entry !== this.state[list][id]) write(this.#own(this.#state, list), id, entry);
  }

  amendShip(id: string, changes: Partial<ShipRecord>): void {
    this.put("ships", id, { ...this.state.ships[id], ...changes });
  }

  /** Sets a cell of a table, or with `undefined` removes it. */
  set<K extends keyof TableEntries>(table: K, row: string, id: string, entry: TableEntries[K] | undefined): void {
    if (entry !== this.state[table][row]?.[id]) write(this.#own(this.#own(this.#state, table), row), id, entry);
  }

  dropRow(table: keyof TableEntries, row: string): void {
    if (this.state[table][row]) write(this.#own(this.#state, table), row, undefined);
  }

  dropColumn(table: keyof TableEntries, id: string): void {
    for (const row of Object.keys(this.state[table])) this.set(table, row, id, undefined);
  }

  #own(parent: Open, key: string): Open {
    const child = parent[key] as Open | undefined;
    if (child && this.#copies.has(child)) return child;
    const copy = { ...child };
    this.#copies.add(copy);
    return (parent[key] = copy);
  }
}

function write(entries: Open, id: string, entry: unknown): void {
  if (entry === undefined) Reflect.deleteProperty(entries, id);
  else entries[id] = entry;
}
