/** What the GM should know before it spoils an ambush or puzzles a player. One line for each kind of thing. */
import { along } from "../../../rules/geometry.ts";
import { has, IDENTITY, NOTHING } from "../../../rules/knowledge.ts";
import { DEFAULT_PRESET } from "../../../rules/presets.ts";
import { isPlaced } from "../../../tracks/arrivals.ts";
import { NO_CONDITIONS } from "../../../tracks/conditions.ts";
import type { Fleet, Member } from "../../../tracks/fleet.ts";
import { bareHull, type Hull } from "../../../tracks/hull.ts";
import { asCrewKnowsIt, preview, previewStage } from "../../../tracks/preview.ts";
import { EMPTY } from "../../../tracks/state.ts";
import { players } from "../../actors.ts";
import { faultsOf } from "../../faults.ts";
import { say } from "../../say.ts";
import type { Situation } from "../../situation.ts";
import { few } from "../few.ts";
import { text } from "./seat.ts";

/** A sensor may be pointed only one way. */
const QUARTERS = [0, 90, 180, 270];

/** A hull is read afresh whenever its actor or the rules change. */
const blindHulls = new WeakMap<Hull, boolean>();

/** Whether it would miss a typical ship a kilometre away, even after going active. That holds under any ruleset. */
function isBlind(fleet: Fleet, member: Member): boolean {
  let blind = blindHulls.get(member.hull);
  if (blind !== undefined) return blind;
  const { ruleset } = fleet.snapshot;
  const plain = { ...member, conditions: NO_CONDITIONS, landmark: undefined, withdrawn: false, charted: false };
  const ship = asCrewKnowsIt(fleet, plain, ruleset.postures.active);
  const hull = bareHull(ruleset, { preset: DEFAULT_PRESET });
  blind = QUARTERS.every((degrees) => {
    const typical = { ...plain, ...along(plain, degrees, 1), id: "", hull };
    return preview(previewStage({ ...fleet, members: [ship, typical] }, EMPTY), EMPTY, ship, typical).chance === 0;
  });
  blindHulls.set(member.hull, blind);
  return blind;
}

function openSheets(situation: Situation, ships: Member[], user: User.Stored): Member[] {
  return ships.filter(
    ({ id, hull }) =>
      !hull.crew.includes(user.id) &&
      situation.scene.tokens.get(id)?.actor?.testUserPermission(user, "LIMITED") &&
      !has(situation.picture({ kind: "user", id: user.id }).get(id)?.knows ?? NOTHING, IDENTITY),
  );
}

export interface Notice {
  kind: string;
  text: string;
  /** It stops play or may spoil it. */
  grave: boolean;
  discard?: boolean;
}

export function noticesOf(situation: Situation): Notice[] {
  const { fleet, stored } = situation;
  const ships = fleet.members.filter(({ observer }) => observer);
  const users = players();
  const about = (kind: string, things: { name: string }[], user = ""): Notice[] =>
    things.length > 0
      ? [
          {
            kind,
            grave: kind === "openSheet",
            text: text(`notices.${kind}`, { names: few(things.map(({ name }) => name)), user }),
          },
        ]
      : [];
  const shipless = users.filter(({ id }) => !ships.some(({ hull }) => hull.crew.includes(id)));
  const blind = ships.filter((ship) => !fleet.fault && !ship.fault && isBlind(fleet, ship));
  const withdrawn = fleet.members.filter(({ token }) => token?.hidden);
  return [
    ...few(faultsOf(situation)).map((fault, index) => ({
      kind: "fault",
      grave: true,
      text: say(fault),
      discard: index === 0 && stored.faults.length > 0,
    })),
    ...users.flatMap((user) => about("openSheet", openSheets(situation, ships, user), user.name)),
    ...about("noShip", shipless),
    ...about("noSensors", blind),
    ...about("withdrawn", withdrawn),
    ...about("placed", fleet.members.filter(isPlaced)),
  ];
}
