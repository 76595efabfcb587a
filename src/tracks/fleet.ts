/** Joins the snapshot with the stored state: who is on the scene, and whether it is fit to scan. */
import { parse } from "../rules/parse.ts";
import { orProblem, type Phrase, phrase, Problem } from "../rules/phrase.ts";
import { type Member, objectMembers, shipMembers } from "./members.ts";
import { readScale, type Scale, type Snapshot } from "./snapshot.ts";
import { MOST_OBJECTS, MOST_SHIPS } from "./state.ts";
import type { Stored } from "./stored.ts";

export type { Member };

export interface Fleet {
  snapshot: Snapshot;
  members: Member[];
  byId: Map<string, Member>;
  scale: Scale;
  environment: unknown;
  /** The sides with a player aboard some ship. */
  crewedSides: Set<string>;
  /** Why nothing can be scanned here. Players then see their own ships and what is charted. */
  fault: Phrase | undefined;
}

const NO_SCALE: Scale = { kmPerPixel: 1, kmPerSpace: 1, inHexes: false };

function crowding(members: Member[]): Phrase | undefined {
  const ships = members.filter(({ observer }) => observer).length;
  const objects = members.length - ships;
  if (ships > MOST_SHIPS) return phrase("faults.tooManyShips", { count: ships, most: MOST_SHIPS });
  return objects > MOST_OBJECTS ? phrase("faults.tooManyObjects", { count: objects, most: MOST_OBJECTS }) : undefined;
}

export function muster(snapshot: Snapshot, { state, faults, unreadable }: Stored): Fleet {
  const { ruleset } = snapshot;
  const measured = orProblem(() => readScale(snapshot.grid, ruleset));
  const environment = orProblem(() =>
    parse(ruleset.environment, state.scene.environments?.[ruleset.id] ?? {}, "environment"),
  );
  const scale = measured instanceof Problem ? NO_SCALE : measured;
  const members = [...shipMembers(snapshot, state, faults, scale), ...objectMembers(snapshot, state, faults, scale)];
  const problem = [measured, environment].find((each) => each instanceof Problem);
  return {
    snapshot,
    members,
    byId: new Map(members.map((member) => [member.id, member])),
    scale,
    environment,
    crewedSides: new Set(members.filter(({ hull }) => hull.crew.length > 0).map(({ side }) => side)),
    fault: unreadable ?? snapshot.fault ?? problem?.phrase ?? crowding(members),
  };
}

export function hasMoved({ place, fix }: Member): boolean {
  return fix !== undefined && (fix.x !== place.x || fix.y !== place.y || fix.z !== place.z);
}

/** Two ships on one datalink know each other without looking. */
export function shareLink(a: Member, b: Member): boolean {
  return a.linked && b.linked && a.side === b.side;
}
