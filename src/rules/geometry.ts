/** Kilometres from the scene's top left corner; `z` is elevation. */
export interface Point {
  x: number;
  y: number;
  z: number;
}

const DEGREES = 180 / Math.PI;

export function distance(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  return Math.sqrt(dx * dx + dy * dy + dz * dz);
}

/** Degrees clockwise from the top of the map, from 0 up to 360. */
export function bearing(from: Point, to: Point): number {
  const degrees = Math.atan2(to.x - from.x, from.y - to.y) * DEGREES;
  return degrees < 0 ? degrees + 360 : degrees;
}

/** The angle between two bearings, from 0 to 180. */
export function angleBetween(first: number, second: number): number {
  const angle = Math.abs(first - second) % 360;
  return angle > 180 ? 360 - angle : angle;
}

export function along(from: Point, degrees: number, km: number): Point {
  return { x: from.x + km * Math.sin(degrees / DEGREES), y: from.y - km * Math.cos(degrees / DEGREES), z: from.z };
}

/** Whether a sphere lies between two points. It hides nothing that is on or in it, and nothing from there. */
export function blocks(centre: Point, radius: number, from: Point, to: Point): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const cx = centre.x - from.x;
  const cy = centre.y - from.y;
  const cz = centre.z - from.z;
  const share = (cx * dx + cy * dy + cz * dz) / (dx * dx + dy * dy + dz * dz);
  if (!(share > 0 && share < 1)) return false;
  const miss = (cx - share * dx) ** 2 + (cy - share * dy) ** 2 + (cz - share * dz) ** 2;
  return miss < radius * radius && distance(centre, from) > radius && distance(centre, to) > radius;
}

/** Where a sensor is pointed: a 30° arc, or with a distance the hex that far along the bearing. */
export interface Focus {
  bearing: number;
  km?: number | undefined;
}

const HALF_ARC = 15;

export function inFocus(focus: Focus, from: Point, to: Point, hexKm: number): boolean {
  if (focus.km === undefined) return angleBetween(focus.bearing, bearing(from, to)) <= HALF_ARC;
  return distance({ ...along(from, focus.bearing, focus.km), z: to.z }, to) <= hexKm / 2;
}
