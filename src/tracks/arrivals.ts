/** Ships coming into play, and moving. */
import { distance } from "../rules/geometry.ts";
import { markScanned, scannedThisTurn } from "./clock.ts";
import { applyCondition } from "./condition-changes.ts";
import { offeredConditions } from "./conditions.ts";
import { type Fleet, hasMoved, type Member } from "./fleet.ts";
import type { Job } from "./job.ts";

export function isPlaced({ token, fix, withdrawn, fault }: Member): boolean {
  return token !== undefined && fix === undefined && !withdrawn && !fault;
}

/** A ship placed on top of one that is launching came out of it. */
function noteLaunch(job: Job, fleet: Fleet, ship: Member, carriers: Member[]): void {
  const carrier = carriers.find((each) => distance(each, ship) <= (each.token?.radius ?? 0) * fleet.scale.kmPerPixel);
  if (!carrier) return;
  const { ruleset, options } = job.snapshot;
  if (ship.hull.crew.length === 0 && !job.state.ships[ship.id]?.side)
    job.draft.amendShip(ship.id, { side: carrier.side });
  const offered = offeredConditions(ruleset, options, ship.hull.profile);
  const launched = offered.find(({ id }) => id === "launched-from");
  if (launched) applyCondition(job, ship, offered, launched, carrier.id);
}

/** Brings placed ships into play. */
export function bringIn(job: Job, fleet: Fleet, ships = fleet.members): void {
  const placed = ships.filter(isPlaced);
  if (placed.length === 0) return;
  const scanned = scannedThisTurn(job.state);
  const carriers = fleet.members.filter(({ inPlay, conditions }) => inPlay && conditions.launching);
  for (const ship of placed) {
    job.draft.amendShip(ship.id, { fix: ship.place, lastSide: ship.side });
    job.unsettled.add(ship.id);
    noteLaunch(job, fleet, ship, carriers);
  }
  markScanned(job, scanned);
}

const movers = (fleet: Fleet): Member[] => fleet.members.filter((member) => member.inPlay && hasMoved(member));

/** Marks the ships that have moved for settling, and ends the conditions that moving ends. */
export function noteMoves(job: Job, fleet: Fleet): void {
  const { ruleset, options } = job.snapshot;
  for (const ship of movers(fleet)) {
    job.unsettled.add(ship.id);
    if (!job.state.conditions[ship.id]) continue;
    for (const { key, endsOnMove } of offeredConditions(ruleset, options, ship.hull.profile)) {
      if (endsOnMove) job.draft.set("conditions", ship.id, key, undefined);
    }
  }
}

/** Comes last in a job, since a track that a move has lost is marked where the ship was before it. */
export function recordMoves({ draft, state }: Job, fleet: Fleet): void {
  const { turn } = state.clock;
  for (const { id, place, fix } of movers(fleet)) {
    const course = state.ships[id]?.course;
    draft.amendShip(id, { fix: place, course: course?.turn === turn ? course : fix && { turn, ...fix } });
  }
}
