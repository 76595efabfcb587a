/** What a track can hold, as bits that combine with `|`. */
export type Parts = number;

export const NOTHING = 0;
export const BEARING = 1;
export const RANGE = 2;
export const VELOCITY = 4;
export const SIZE = 8;
export const IDENTITY = 16;
export const DETAILS = 32;

export const POSITION = BEARING | RANGE;
/** What stays known when the sensors lose a contact. */
export const LASTING = SIZE | IDENTITY | DETAILS;
export const EVERYTHING = POSITION | VELOCITY | LASTING;

export const PARTS = {
  bearing: BEARING,
  range: RANGE,
  velocity: VELOCITY,
  size: SIZE,
  identity: IDENTITY,
  details: DETAILS,
} as const;
export type PartName = keyof typeof PARTS;

export function has(parts: Parts, wanted: Parts): boolean {
  return (parts & wanted) === wanted;
}

export function partNames(parts: Parts): PartName[] {
  return (Object.keys(PARTS) as PartName[]).filter((name) => has(parts, PARTS[name]));
}
