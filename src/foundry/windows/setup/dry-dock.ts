/** A hull by itself, on no scene and under no conditions. */
import type { Wording } from "../../../rules/phrase.ts";
import { muster } from "../../../tracks/fleet.ts";
import type { Hull } from "../../../tracks/hull.ts";
import { exposure, previewStage } from "../../../tracks/preview.ts";
import type { Snapshot } from "../../../tracks/snapshot.ts";
import { readStored } from "../../../tracks/stored.ts";
import { worldReading } from "../../actors.ts";

export interface Survey {
  card: { label: Wording; value: Wording }[];
  /** The range at which a typical ship has even odds of finding it. */
  seenAtKm: number | undefined;
}

export function survey(hull: Hull): Survey {
  const { ruleset, options } = worldReading().rules;
  const place = { x: 0, y: 0, elevation: 0, rotation: 0, radius: 0 };
  const snapshot: Snapshot = {
    ...{ sceneId: "", ruleset, options, simultaneous: false, approval: false },
    ...{ worldTime: 0, combat: undefined, combatIds: [] },
    grid: { size: 1, distance: 1, units: "km" },
    tokens: [{ id: "hull", name: "", ...place, hidden: false, defeated: false, hull, hasActor: true }],
  };
  const stored = readStored(undefined);
  const fleet = muster(snapshot, stored);
  const [docked] = previewStage(fleet, stored.state).units;
  if (!docked) return { card: [], seenAtKm: undefined };
  const [ship, unit] = docked;
  return { card: ruleset.card(unit), seenAtKm: hull.body ? undefined : exposure(fleet, stored.state, ship).even };
}
