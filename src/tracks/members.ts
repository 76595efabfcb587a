/** Each token and typed object as a scan needs it: on which side, under what conditions, and whether it is in play. */
import type { Point } from "../rules/geometry.ts";
import { orProblem, type Phrase, phrase, Problem } from "../rules/phrase.ts";
import type { Kind, Landmark } from "../rules/presets.ts";
import type { Conditions } from "../rules/ruleset.ts";
import { inForce, NO_CONDITIONS } from "./conditions.ts";
import { bareHull, type Hull } from "./hull.ts";
import { resolveProfile } from "./profile.ts";
import { defaultSides, OTHERS } from "./sides.ts";
import type { Place, Scale, Snapshot, TokenData } from "./snapshot.ts";
import { type ObjectRecord, type ShipRecord, SIDE_TABLES, type State } from "./state.ts";
import type { Fault } from "./stored.ts";

/** A ship, landmark or typed object. Its position is in kilometres. */
export interface Member extends Point {
  id: string;
  name: string;
  /** Undefined for a typed object. */
  token: TokenData | undefined;
  hull: Hull;
  /** Where it is now, and where it was when tracks were last settled. */
  place: Place;
  fix: Place | undefined;
  side: string;
  /** On its side's datalink. */
  linked: boolean;
  charted: boolean;
  landmark: Landmark | undefined;
  conditions: Conditions;
  texts: ShipRecord["texts"];
  /** Foundry's hidden flag, or an object that the GM holds back. */
  withdrawn: boolean;
  /** It can be detected: brought in, not withdrawn and not faulty. */
  inPlay: boolean;
  /** It is a ship with a token, so it has tracks of its own. */
  observer: boolean;
  /** An observer that is in play and not destroyed. */
  watching: boolean;
  phantom: boolean;
  fault: Phrase | undefined;
}

const NO_RECORD: ShipRecord = {};
const ORPHAN: Hull = { profile: undefined, crew: [], fault: phrase("faults.noActor") };
/** The sections in which a bad entry puts the ship whose row it is out of play. In a side's row, it is the target. */
const SHIP_SECTIONS = new Set(["ships", "conditions", "tracks", "pending"]);

type Faults = Map<string | undefined, Phrase>;

function faultsByMember(faults: Fault[]): Faults {
  const byMember: Faults = new Map();
  for (const { path, cause } of faults) {
    const [section = "", row, target] = path;
    if (SHIP_SECTIONS.has(section)) byMember.set(row, cause);
    else if (section in SIDE_TABLES) byMember.set(target, cause);
  }
  return byMember;
}

function hullOf(token: TokenData, record: ShipRecord, snapshot: Snapshot, scale: Scale): Hull | undefined {
  if (token.hull) return token.hull;
  if (record.landmark && record.landmark !== "none") {
    const station = record.landmark === "station";
    const hull = bareHull(snapshot.ruleset, {
      preset: station ? "station" : "rocky",
      radius: token.radius * scale.kmPerPixel,
    });
    return { ...hull, className: phrase(`landmarks.${record.landmark}`) };
  }
  return undefined;
}

export function shipMembers(snapshot: Snapshot, state: State, faults: Fault[], scale: Scale): Member[] {
  const { ruleset, options, grid } = snapshot;
  const faultOf = faultsByMember(faults);
  const badSides = new Set(faults.flatMap(({ path: [section, side] }) => (section === "sides" ? [side] : [])));
  const defaultSide = defaultSides(snapshot.tokens, state);
  const members: Member[] = [];
  for (const token of snapshot.tokens) {
    const record = state.ships[token.id] ?? NO_RECORD;
    // A ship must not appear on every map because its actor was deleted.
    const orphaned = !token.hasActor && (record.fix !== undefined || faultOf.has(token.id));
    const hull = hullOf(token, record, snapshot, scale) ?? (orphaned ? ORPHAN : undefined);
    if (!hull) continue;
    const row = hull.fault ? undefined : state.conditions[token.id];
    const read = row
      ? orProblem(() => inForce(row, ruleset, ruleset.conditions(options, hull.profile), state.clock.turn))
      : NO_CONDITIONS;
    const [conditions, badCondition] = read instanceof Problem ? [NO_CONDITIONS, read.phrase] : [read, undefined];
    const fault = hull.fault ?? faultOf.get(token.id) ?? badCondition;
    const landmark = record.landmark === "none" ? undefined : (record.landmark ?? hull.landmark);
    const side = record.side ?? defaultSide(hull);
    const z = (token.elevation / grid.distance) * grid.size || 0;
    const inPlay = record.fix !== undefined && !token.hidden && !fault;
    const observer = !hull.body;
    members.push({
      id: token.id,
      name: token.name,
      token,
      hull,
      x: token.x * scale.kmPerPixel,
      y: token.y * scale.kmPerPixel,
      z: z * scale.kmPerPixel,
      place: z === 0 ? { x: token.x, y: token.y } : { x: token.x, y: token.y, z },
      fix: record.fix,
      side,
      // With its record unreadable, a ship's side is only a guess.
      linked: observer && !fault && !record.linkCut && !state.sides[side]?.linkCut && !badSides.has(side),
      charted: record.charted ?? landmark !== undefined,
      landmark,
      conditions,
      texts: record.texts,
      withdrawn: token.hidden,
      inPlay,
      observer,
      watching: observer && inPlay && !token.defeated && !conditions.destroyed,
      phantom: false,
      fault,
    });
  }
  return members;
}

export function objectMembers({ ruleset }: Snapshot, state: State, faults: Fault[], { kmPerPixel }: Scale): Member[] {
  const faultOf = faultsByMember(faults);
  const profiles = new Map<Kind, unknown>();
  return Object.entries(state.objects).map(([id, object]: [string, ObjectRecord]): Member => {
    const { kind, x, y, held = false } = object;
    if (!profiles.has(kind)) profiles.set(kind, resolveProfile(ruleset, { preset: kind }));
    const hull = bareHull(ruleset, { preset: kind, radius: object.radiusKm, age: object.age }, profiles.get(kind));
    if (hull.body) hull.body.zone = object.zone;
    const place = { x: x / kmPerPixel, y: y / kmPerPixel };
    const charted = object.charted ?? false;
    return {
      id,
      name: object.name,
      token: undefined,
      hull,
      x,
      y,
      z: 0,
      place,
      fix: place,
      side: OTHERS,
      linked: false,
      charted,
      landmark: undefined,
      conditions: NO_CONDITIONS,
      texts: object.texts,
      withdrawn: held,
      inPlay: !held && !faultOf.has(id) && (charted || object.added < state.clock.scans),
      observer: false,
      watching: false,
      phantom: object.phantom ?? false,
      fault: faultOf.get(id),
    };
  });
}
