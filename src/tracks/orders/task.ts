/** An operator's task: a lock, an analysis, an assay, camouflage. */
import { has, NOTHING } from "../../rules/knowledge.ts";
import { phrase, Problem } from "../../rules/phrase.ts";
import type { Task } from "../../rules/ruleset.ts";
import { group, optional } from "../../rules/schema.ts";
import { applyCondition } from "../condition-changes.ts";
import { offeredConditions } from "../conditions.ts";
import { idFor } from "../digest.ts";
import { crewedShip, memberOf } from "../job.ts";
import { Keeper } from "../keeper.ts";
import { extend } from "../lifecycle.ts";
import { Looker } from "../looker.ts";
import { type Contact, pictureOf } from "../picture.ts";
import { settle } from "../settle.ts";
import { setStage } from "../stage.ts";
import { awaitsApproval, diceKey } from "../sweep.ts";
import { claimAttempt } from "./attempts.ts";
import { id, order } from "./order.ts";

/** It depends only on what the crew knows, so the sheet can ask it too. */
export function canTry({ needs = NOTHING }: Task, { status, knows }: Contact): boolean {
  return (status === "current" || status === "charted") && has(knows, needs);
}

export const task = order({
  by: "crew",
  schema: group({ ship: id, task: id, target: optional(id) }),
  run(job, data, sender) {
    const { ruleset, options } = job.snapshot;
    crewedShip(job.muster(), data.ship, sender);
    const tasks = ruleset.tasks(options).filter(({ on }) => on !== "sky");
    const task = tasks.find((each) => each.id === data.task);
    if (!task || !ruleset.perform)
      throw new Problem("refusals.unknownTask", { id: data.task, ids: tasks.map((each) => each.id) });

    const fleet = job.musterToScan();
    settle(job, fleet);
    const ship = memberOf(fleet, data.ship, "ship");
    if ((ship.fix ?? task.on !== "self") && !ship.watching) throw new Problem("refusals.outOfAction");
    const contact = task.on === "self" ? undefined : pictureOf(fleet, job.state, [ship]).get(data.target ?? "");
    if (task.on !== "self" && !contact) throw new Problem("refusals.unknownContact");
    if (contact && !canTry(task, contact)) throw new Problem("refusals.tooLittleKnown", { label: contact.label });
    const target = contact ? memberOf(fleet, contact.id, "target") : ship;
    const key = `${task.id}:${target.id}`;
    if (!claimAttempt(job, ship, key)) return;

    const { turn } = job.state.clock;
    const stage = setStage(fleet, job.state);
    const tracks = job.state.tracks[ship.id];
    const prior = tracks?.[target.id];
    const dice = `${diceKey(job.draft, stage, turn)}:${task.id}`;
    const look = new Looker(stage, "task", turn, ship, tracks, dice);
    look.aim(target, prior, contact?.knows);
    const result = ruleset.perform(task.id, stage.units.get(ship), stage.units.get(target), look);

    const keeper = new Keeper(job.draft, stage, { turn, lastSeen: turn });
    const gated = awaitsApproval(stage, ship);
    const waiting = gated ? job.state.pending[ship.id]?.[target.id] : undefined;
    const sighting = contact && result.sighting && extend(waiting ?? prior, result.sighting);
    if (sighting && gated) keeper.propose(ship, target, sighting, contact.knows);
    else if (sighting) keeper.record(ship, target, prior, sighting);
    const offered = offeredConditions(ruleset, options, ship.hull.profile);
    for (const condition of offered) {
      const set = result.conditions?.[condition.id];
      if (set) applyCondition(job, ship, offered, condition, set.value, set.after);
    }

    job.minutes.note(look, true);
    job.heading = { kind: "task", task: task.id, attemptKey: key, ships: [ship.id] };
    const rolling = look.tried.find(({ rolled }) => rolled);
    const success = look.tried.some(({ odds, rolled }) => rolled?.success ?? odds.outcome === "automatic");
    const name = phrase(`rulesets.${ruleset.id}.tasks.${task.id}.label`);
    if (ship.hull.crew.length === 0) return;
    job.reports.push({
      id: idFor(`${dice}:${ship.id}:${target.id}:${String(success)}`),
      ship: ship.name,
      users: [...ship.hull.crew],
      title: contact ? phrase("report.onContact", { task: name, label: contact.label }) : name,
      success: gated ? undefined : success,
      rolled: rolling?.rolled && { ...rolling.rolled, dice: rolling.odds.check?.pool.dice ?? [] },
    });
  },
});
