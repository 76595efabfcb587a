import type { ShipFacts } from "../systems/facts.ts";

export const LANDMARKS = ["planet", "moon", "station"] as const;
/** Something big enough to hide behind, and charted unless the GM says otherwise. */
export type Landmark = (typeof LANDMARKS)[number];

/** Typical ships, in the terms that game systems use. Each ruleset rates them as it rates any other ship. */
export const SHIP_PRESETS = {
  missile: ship(0.05, 12, 10, 0, 0.5, 1, -4),
  decoy: ship(10, 12, 1, 5, 120, 1, -4),
  lifeboat: ship(20, 10, 1, 5, 10, 1, -4),
  fighter: ship(10, 12, 6, 5, 30, 1, 0),
  shuttle: ship(95, 11, 3, 7, 60, 1, -4),
  scout: ship(100, 12, 2, 7, 60, 2, 0),
  trader: ship(200, 12, 1, 8, 75, 1, -2),
  "lab-ship": ship(400, 13, 2, 8, 180, 2, 1),
  corsair: { ...ship(400, 12, 3, 8, 255, 2, 0), stealth: true },
  picket: ship(400, 13, 4, 8, 400, 3, 1),
  freighter: ship(3000, 12, 1, 10, 1000, 2, -2),
  destroyer: ship(3000, 14, 6, 10, 4000, 5, 1),
  cruiser: ship(30_000, 14, 5, 12, 36_000, 7, 2),
  carrier: ship(100_000, 14, 3, 13, 80_000, 7, 2),
  battleship: ship(200_000, 15, 6, 14, 260_000, 9, 2),
  station: ship(50_000, 12, 0, 13, 12_000, 5, 1),
} satisfies Record<string, ShipFacts>;

function ship(tons: number, tl: number, g: number, sm: number, power: number, computer: number, dm: number): ShipFacts {
  return { tons, tl, g, sm, powerPoints: power, computer, sensors: { dm, status: "working" } };
}

export type ShipPreset = keyof typeof SHIP_PRESETS;

/** The ship that stands in where nobody has chosen one, and whose sensors count as typical. */
export const DEFAULT_PRESET = "trader" satisfies ShipPreset;

/** Natural objects, with the radius in km that stands when none is given. A `comet` takes its surface by die roll. */
export const BODY_RADII = {
  rocky: 0.1,
  carbonaceous: 0.1,
  "dark-comet": 0.1,
  comet: 0.1,
  "small-giant": 25_000,
  "large-giant": 70_000,
  "very-large-giant": 75_000,
  "brown-dwarf": 70_000,
} as const;
export type BodyKind = keyof typeof BODY_RADII;

export const AGES = ["old", "young"] as const;
export const ZONES = ["habitable", "inner", "outer", "beyond-100-au", "beyond-1000-au", "deep-space"] as const;
export type Zone = (typeof ZONES)[number];

export interface Body {
  kind: BodyKind;
  radiusKm: number;
  age: (typeof AGES)[number];
  /** Where it lies, if not in the scene's own zone. */
  zone?: Zone | undefined;
}

/** Anything that an actor or a typed object can be. */
export type Kind = ShipPreset | BodyKind;
export const KINDS = [...Object.keys(SHIP_PRESETS), ...Object.keys(BODY_RADII)] as Kind[];

export function isBody(kind: Kind): kind is BodyKind {
  return kind in BODY_RADII;
}
