/** Has the ruleset work out, once, everything that depends on one ship. */
import { hash, seededRoller } from "../rules/dice.ts";
import { lineOfSight } from "../rules/geometry.ts";
import { orProblem, Problem } from "../rules/phrase.ts";
import type { Ruleset, Setting, Ship } from "../rules/ruleset.ts";
import type { Fleet, Member } from "./fleet.ts";
import type { State } from "./state.ts";

export interface Stage {
  fleet: Fleet;
  ruleset: Ruleset;
  setting: Setting;
  /** Every member that is neither faulty nor withdrawn, with the ruleset's working copy of it. */
  units: Map<Member, unknown>;
}

export type Timing = Partial<Pick<Setting, "seconds" | "focus" | "from" | "to">>;

export function settingFor(fleet: Fleet, state: State, timing: Timing): Setting {
  const { ruleset, options } = fleet.snapshot;
  const now = state.clock.turn * ruleset.turnSeconds(options);
  const obstacles = fleet.members
    .filter(({ landmark, withdrawn }) => landmark && !withdrawn)
    .map(({ x, y, z, token }) => ({ x, y, z, radius: (token?.radius ?? 0) * fleet.scale.kmPerPixel }));
  return {
    options,
    environment: fleet.environment,
    inHexes: fleet.scale.inHexes,
    seconds: timing.seconds,
    focus: timing.focus,
    from: timing.from ?? now,
    to: timing.to ?? now,
    diceFor: (id) => seededRoller(hash(id, hash(state.scene.seed))),
    clear: lineOfSight(obstacles),
  };
}

export function asShip({ id, x, y, z, token, hull, conditions, charted }: Member): Ship {
  const facing = ((token?.rotation ?? 0) + 180) % 360;
  return { id, x, y, z, facing, profile: hull.profile, conditions, operator: hull.operator, body: hull.body, charted };
}

export function setStage(fleet: Fleet, state: State, timing: Timing = {}): Stage {
  const { ruleset } = fleet.snapshot;
  const setting = settingFor(fleet, state, timing);
  const units = new Map<Member, unknown>();
  const inPlay: unknown[] = [];
  for (const member of fleet.fault ? [] : fleet.members) {
    if (member.fault || member.withdrawn) continue;
    const unit = orProblem(() => ruleset.prepare(asShip(member), setting));
    // The cause may concern a hidden ship, so it goes out as a refusal that only a GM is shown.
    if (unit instanceof Problem) throw new Problem("refusals.cannotScan", { cause: unit.phrase });
    units.set(member, unit);
    if (member.inPlay && !member.phantom && (member.watching || !member.observer)) inPlay.push(unit);
  }
  ruleset.relate?.(inPlay, setting);
  return { fleet, ruleset, setting, units };
}
