/** One scan: some ships look at everything, with dice, from one snapshot. */
import type { Focus } from "../rules/geometry.ts";
import { bringIn, isPlaced } from "./arrivals.ts";
import { expireConditions, markScanned, scannedThisTurn, turnSeconds } from "./clock.ts";
import type { Fleet, Member } from "./fleet.ts";
import type { Job } from "./job.ts";
import { settle } from "./settle.ts";
import { setStage } from "./stage.ts";
import { sweep } from "./sweep.ts";

export interface ScanPlan {
  /** Picks the ships that scan, from those that can. */
  choose: (ship: Member) => boolean;
  seconds?: number | undefined;
  focus?: Focus | undefined;
  /** Somebody asked for it, so even a side with no player looks for typed objects. */
  asked?: boolean;
}

/** A long scan keeps its dice until as much time has passed as it takes, so repeating it gives nothing new. */
function diceTurnOf(job: Job, { id }: Member, turns: number): number {
  const { turn } = job.state.clock;
  if (turns <= 1) return turn;
  const last = job.state.ships[id]?.lastSweep;
  if (last !== undefined && turn - last < turns) return last;
  job.draft.amendShip(id, { lastSweep: turn });
  return turn;
}

/** Everything placed comes into play with any scan. Returns the fleet as that leaves it. */
export function openScan(job: Job): Fleet {
  const fleet = job.musterToScan();
  const { scans } = job.state.clock;
  const newObjects = Object.values(job.state.objects).some(({ added }) => added === scans);
  if (!newObjects && !fleet.members.some(isPlaced)) return fleet;
  bringIn(job, fleet);
  if (newObjects) job.draft.tick({ scans: scans + 1 });
  return job.muster();
}

export function scan(job: Job, fleet: Fleet, { choose, seconds, focus, asked = false }: ScanPlan): void {
  const observers = fleet.members.filter((ship) => ship.watching && choose(ship));
  if (observers.length === 0) return;
  const ids = observers.map(({ id }) => id);
  settle(job, fleet, new Set(focus ? [] : ids));

  const { turn, span = 1 } = job.state.clock;
  const length = turnSeconds(job);
  const to = turn * length;
  const from = to - Math.max(span * length, seconds ?? 0);
  const stage = setStage(fleet, job.state, {
    from,
    to,
    seconds,
    focus: focus && (focus.km === undefined ? "arc" : "hex"),
  });
  const diceTurn = (ship: Member): number => diceTurnOf(job, ship, Math.floor((seconds ?? 0) / length));
  sweep(job.draft, stage, { pass: "scan", observers, diceTurn, focus, surveys: asked, minutes: job.minutes });
  job.heading = { kind: "scan", ships: [...new Set([...(job.heading?.ships ?? []), ...ids])] };

  if (!job.snapshot.combat) return;
  markScanned(job, new Set([...scannedThisTurn(job.state), ...ids]));
  for (const id of ids) expireConditions(job, id, turn, ({ lastPlace }) => lastPlace === undefined);
}
