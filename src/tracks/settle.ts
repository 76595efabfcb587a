/** Settles what needs no dice, for the pairs that a move or a change of condition touches. */
import { type Fleet, hasMoved, type Member } from "./fleet.ts";
import { Draft } from "./draft.ts";
import type { Job } from "./job.ts";
import { withDatalink } from "./picture.ts";
import { setStage, type Stage } from "./stage.ts";
import type { State } from "./state.ts";
import { type Sweep, sweep } from "./sweep.ts";

function settlePairs(draft: Draft, stage: Stage, observers: Member[], changed: Member[], how: Partial<Sweep>): void {
  // A landmark may have come between any two ships, and some rules let a third ship matter to a pair.
  const related = stage.ruleset.relate !== undefined;
  const farReaching = changed.some(({ landmark, observer }) => landmark ?? (observer && related));
  const touched = new Set(farReaching ? observers : changed);
  sweep(draft, stage, { ...how, pass: "settle", observers: observers.filter((each) => touched.has(each)) });
  sweep(draft, stage, {
    ...how,
    pass: "settle",
    observers: observers.filter((each) => !touched.has(each)),
    targets: changed,
  });
}

/** `scanning` are ships about to scan, which need no settling first. */
export function settle(job: Job, fleet?: Fleet, scanning = new Set<string>()): void {
  if (job.unsettled.size === 0 && !job.settleAll) return;
  fleet ??= job.muster();
  const observers = fleet.members.filter(({ id, observer }) => observer && !scanning.has(id));
  const changed = fleet.members.filter(({ id }) => job.settleAll || job.unsettled.has(id));
  job.unsettled.clear();
  job.settleAll = false;
  if (fleet.fault || observers.length === 0) return;
  settlePairs(job.draft, setStage(fleet, job.state), observers, changed, { minutes: job.minutes });
}

/**
 * The state less what some ships and their datalink are about to lose through moves that the GM's client has yet to settle.
 * Without this a player would watch a ship arrive at the very place where it escapes them.
 */
export function foresee(fleet: Fleet, state: State, own: Member[]): State {
  const moved = fleet.members.filter((member) => member.inPlay && hasMoved(member));
  if (moved.length === 0 || fleet.fault) return state;
  const draft = new Draft(state);
  settlePairs(draft, setStage(fleet, state), withDatalink(fleet, own), moved, { lossesOnly: true });
  return draft.state;
}
