import { FAR, NEAR } from "./probe.ts";
import { player, skirmish } from "./skirmish.ts";

export const ANN = player("ann");
/** Ranges at which the probe's rules find a ship always, half the time and never. */
export const [CLOSE, CHANCY, GONE] = [NEAR / 2, FAR - 20, 5 * FAR];

/** Ann's trader and the GM's raider, under the probe's rules, on the default sides and already in play. */
export function encounter({ raider = {}, others = [], ...rest } = {}) {
  const ships = [{ id: "trader", crew: ["ann"] }, { id: "raider", x: CLOSE, ...raider }, ...others];
  const table = skirmish({ ruleset: "probe", ownSides: false, ships, ...rest });
  table.order("bringIn");
  return table;
}

/** The first seed whose encounter passes a test, for examples that need a roll to fall one way. */
export function encounterWhere(setup, passes) {
  for (let seed = 0; seed < 50; seed++) {
    const table = encounter({ ...setup, seed: `seed ${seed}` });
    if (passes(table)) return table;
  }
  throw new Error("No seed gives that.");
}
