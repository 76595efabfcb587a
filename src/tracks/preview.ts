/** Odds with no dice, and the ranges at which they change. They come from the same `observe` as a real scan. */
import { along } from "../rules/geometry.ts";
import { has, POSITION } from "../rules/knowledge.ts";
import { chanceOf } from "../rules/look.ts";
import { DEFAULT_PRESET, type ShipPreset } from "../rules/presets.ts";
import { KM } from "../rules/quantities.ts";
import type { Conditions } from "../rules/ruleset.ts";
import { NO_CONDITIONS, offeredConditions } from "./conditions.ts";
import type { Fleet, Member } from "./fleet.ts";
import { bareHull } from "./hull.ts";
import { Looker, type Tried } from "./looker.ts";
import { setStage, type Stage } from "./stage.ts";
import type { State } from "./state.ts";

/** Long enough for any sensor's interval to come round. */
const WHOLE_SWEEP = { from: 0, to: 1e9 };

export function previewStage(fleet: Fleet, state: State): Stage {
  return setStage(fleet, state, WHOLE_SWEEP);
}

export interface Preview {
  tried: Tried[];
  /** Of the sensors having it after the next scan. */
  chance: number;
  /** Its emissions are heard. */
  heard: boolean;
}

function look(stage: Stage, looker: Looker, observer: Member, target: Member): Preview {
  const { ruleset, units } = stage;
  const able = units.has(observer) && units.has(target);
  const sighting = able ? ruleset.observe(units.get(observer), units.get(target), looker) : undefined;
  const sensed = looker.tried.filter(({ odds }) => odds.mode !== "signal");
  const kept = sighting !== undefined && sensed.length === 0 && has(sighting.detected & looker.knows, POSITION);
  return {
    tried: looker.tried,
    chance: kept ? 1 : 1 - sensed.reduce((miss, { odds }) => miss * (1 - chanceOf(odds)), 1),
    heard: looker.tried.some(({ odds }) => odds.mode === "signal" && odds.outcome === "automatic"),
  };
}

/** The observer's next scan of the target, as things stand. */
export function preview(stage: Stage, state: State, observer: Member, target: Member): Preview {
  const tracks = state.tracks[observer.id];
  const looker = new Looker(stage, "preview", state.clock.turn + 1, observer, tracks, "");
  looker.aim(target, tracks?.[target.id]);
  return look(stage, looker, observer, target);
}

/** How far off, in km, a first detection is certain, even or possible, and emissions are heard. Absent if nowhere. */
export type Reach = Partial<Record<"certain" | "even" | "possible" | "heard", number>>;

const NEAREST = KM.metre;
const FARTHEST = 1e4 * KM.parsec;
const HALVINGS = 36;

/** More range never helps, so each limit can be found by halving. */
function limit(passes: (km: number) => boolean): number | undefined {
  if (!passes(NEAREST)) return undefined;
  let near: number = NEAREST;
  let far = FARTHEST;
  for (let step = 0; step < HALVINGS; step++) {
    const middle = Math.sqrt(near * far);
    if (passes(middle)) near = middle;
    else far = middle;
  }
  return Number(near.toPrecision(6));
}

export function reach(stage: Stage, observer: Member, target: Member): Reach {
  const open = { ...stage, setting: { ...stage.setting, clear: () => true } };
  const looker = new Looker(open, "preview", 0, observer, undefined, "");
  const at = (km: number): Preview => {
    looker.aim(target, undefined);
    looker.km = km;
    return look(open, looker, observer, target);
  };
  return {
    certain: limit((km) => at(km).chance >= 1),
    even: limit((km) => at(km).chance >= 0.5),
    possible: limit((km) => at(km).chance > 0),
    heard: limit((km) => at(km).heard),
  };
}

/** A ship as its own crew knows it. */
export function asCrewKnowsIt(
  { snapshot: { ruleset, options } }: Fleet,
  ship: Member,
  changes: Conditions = {},
): Member {
  const conditions: Record<string, Conditions[string]> = {};
  for (const { id, secret, value } of offeredConditions(ruleset, options, ship.hull.profile)) {
    const now = changes[id] ?? ship.conditions[id];
    if (now !== undefined && now !== false && !secret && value !== "contact") conditions[id] = now;
  }
  return { ...ship, conditions };
}

/** A trader may carry nothing that hears a radar, which would make going active look safe. */
const LISTENER: ShipPreset = "picket";

/** How far off a typical ship, abeam, would see this one, and a warship hear it. No other ship enters into it. */
export function exposure(fleet: Fleet, state: State, ship: Member, changes?: Conditions): Reach {
  const seen = { ...asCrewKnowsIt(fleet, ship, changes), inPlay: true };
  const reachOf = (preset: ShipPreset): Reach => {
    const typical: Member = {
      ...seen,
      ...along(seen, (seen.token?.rotation ?? 0) + 90, fleet.scale.kmPerSpace),
      id: "",
      hull: bareHull(fleet.snapshot.ruleset, { preset }),
      conditions: NO_CONDITIONS,
      landmark: undefined,
      token: seen.token && { ...seen.token, rotation: seen.token.rotation + 90 },
    };
    return reach(previewStage({ ...fleet, members: [typical, seen] }, state), typical, seen);
  };
  return { ...reachOf(DEFAULT_PRESET), heard: reachOf(LISTENER).heard };
}
