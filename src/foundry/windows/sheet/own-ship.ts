/** What a crew knows of its own ship. No other ship enters into any of it. */
import type { Conditions } from "../../../rules/ruleset.ts";
import { offeredConditions } from "../../../tracks/conditions.ts";
import type { Member } from "../../../tracks/fleet.ts";
import { postureValues } from "../../../tracks/orders/conditions.ts";
import { asCrewKnowsIt, exposure, previewStage } from "../../../tracks/preview.ts";
import { say, words } from "../../say.ts";
import type { Situation } from "../../situation.ts";

const LIMITS = ["certain", "possible", "heard"] as const;

/** A GM may open the sheet of a ship that is out of play, which the rules would otherwise pass over. */
const present = (ship: Member): Member => ({ ...ship, withdrawn: false });

/** What the posture's order would set and clear, with whatever that ends. */
function changesFor({ fleet }: Situation, ship: Member, posture: "active" | "silent"): Conditions {
  const { ruleset, options } = fleet.snapshot;
  const values = postureValues(ruleset, posture);
  const ended = offeredConditions(ruleset, options, ship.hull.profile).flatMap(({ id, ends = [] }) =>
    values[id] ? ends : [],
  );
  return { ...Object.fromEntries(ended.map((id) => [id, false])), ...values };
}

export function exposureView(situation: Situation, ship: Member): object {
  const rows = (["now", "active", "silent"] as const).map((id) => {
    const changes = id === "now" ? {} : changesFor(situation, ship, id);
    const reach = exposure(situation.fleet, situation.state, present(ship), changes);
    const ranges = LIMITS.map((limit) => reach[limit]).map((km) => (km ? say({ km }) : words("sheet.unknown")));
    return { id, label: words(`sheet.exposure.${id}`), ranges };
  });
  return { columns: LIMITS.map((limit) => words(`sheet.exposure.${limit}`)), rows };
}

export function cardOf({ fleet, state }: Situation, ship: Member): { label: string; value: string }[] {
  const known = asCrewKnowsIt(fleet, present(ship));
  const { ruleset, units } = previewStage({ ...fleet, members: [known] }, state);
  return ruleset.card(units.get(known)).map(({ label, value }) => ({ label: say(label), value: say(value) }));
}
