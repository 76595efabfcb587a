/** The sides, and the ships on them. */
import { describe } from "../../../rules/parse.ts";
import { phrase, Problem, type Wording } from "../../../rules/phrase.ts";
import { type Offered, offeredConditions, schemaOf } from "../../../tracks/conditions.ts";
import type { Fleet, Member } from "../../../tracks/fleet.ts";
import { labelOf } from "../../../tracks/orders/conditions.ts";
import { OTHERS, PLAYERS, sideIds, sideName } from "../../../tracks/sides.ts";
import { ask } from "../../authority.ts";
import { say } from "../../say.ts";
import { previewed, viewAs } from "../../sight.ts";
import { selectedIds } from "../../subjects.ts";
import { openProfile, openShip } from "../setup/index.ts";
import { openSheet } from "../sheet/index.ts";
import { filtered, pageOf } from "./paging.ts";
import { clear, namedSides, optionsOf, type Panel, type Seat, text } from "./seat.ts";

const ROWS = 12;
const SIDES = 8;

function stateOf({ fault, withdrawn, fix, observer, watching, charted }: Member): string {
  if (fault) return "fault";
  if (withdrawn) return "withdrawn";
  if (!fix) return "placed";
  if (observer && !watching) return "destroyed";
  return charted ? "charted" : "inPlay";
}

function conditionsOf({ snapshot: { ruleset, options } }: Fleet, { hull, conditions, fault }: Member): Wording[] {
  const worded = (condition: Offered, value: unknown): Wording => {
    const chosen = describe(schemaOf(condition)).field?.kind === "choice";
    if (!chosen && typeof value !== "number") return labelOf(condition);
    const shown = chosen ? phrase(`${condition.labels}.values.${String(value)}`) : Number(value);
    return phrase("console.ships.valued", { label: labelOf(condition), value: shown });
  };
  const offered = fault ? [] : offeredConditions(ruleset, options, hull.profile);
  return offered.filter(({ id }) => id in conditions).map((each) => worded(each, conditions[each.id]));
}

const withTokens = ({ situation }: Seat): Member[] => situation.fleet.members.filter(({ token }) => token);

function listed(seat: Seat): Member[] {
  const wordsOf = ({ name, side }: Member): string => `${name}\n${say(sideName(seat.situation.state, side))}`;
  return filtered(seat.choices, "ships", withTokens(seat), wordsOf);
}

const ticked = (seat: Seat): string[] => withTokens(seat).flatMap(({ id }) => (seat.choices[`tick-${id}`] ? id : []));

function tickOnly(seat: Seat, chosen: { id: string }[]): void {
  for (const id of ticked(seat)) seat.choices[`tick-${id}`] = undefined;
  for (const { id } of chosen) seat.choices[`tick-${id}`] = "on";
}

/** Macros name a side by its id, so it follows the name where it can. */
function idFor({ situation }: Seat, name: string): string {
  const id = (name.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
  return id && !(id in Object.prototype) && !sideIds(situation.state).includes(id) ? id : foundry.utils.randomID();
}

export const ships: Panel = {
  view(seat) {
    const { situation, choices } = seat;
    const { fleet, state } = situation;
    const page = pageOf(choices, "ships", listed(seat), ROWS);
    const count = ticked(seat).length;
    const sidePage = pageOf(choices, "sides", namedSides(situation), SIDES);
    return {
      page,
      sidePage,
      sides: sidePage.rows.map(([id, name]) => ({
        id,
        name: choices[`side-${id}`] ?? say(name),
        count: text("ships.count", { count: situation.shipsOf({ kind: "side", id }).length }),
        cut: state.sides[id]?.linkCut,
        fixed: id === PLAYERS || id === OTHERS,
      })),
      sideOptions: optionsOf(namedSides(situation), choices.assignTo),
      none: count === 0,
      ticked: text("ships.ticked", { count }),
      rows: page.rows.map((ship) => ({
        id: ship.id,
        name: ship.name,
        observer: ship.observer,
        hasActor: ship.token?.hasActor,
        ticked: choices[`tick-${ship.id}`],
        side: ship.observer ? say(sideName(state, ship.side)) : "",
        state: text(`ships.states.${stateOf(ship)}`),
        crew: say(ship.hull.crew.flatMap((id) => game.users.get(id)?.name ?? [])),
        conditions: say(conditionsOf(fleet, ship)),
        cut: state.ships[ship.id]?.linkCut,
      })),
    };
  },

  actions: {
    async nameSide(seat, { side }) {
      const field = side ? `side-${side}` : "newSide";
      const name = seat.choices[field];
      if (side && name === undefined) return;
      await ask(seat.situation.scene, "side", { side: side ?? idFor(seat, name ?? ""), name: name ?? "" });
      clear(seat, field);
      // A new side is on the last page.
      if (!side) seat.choices.sidesPage = "Infinity";
    },
    async removeSide({ situation }, { side = "" }) {
      await ask(situation.scene, "side", { side, remove: true });
      if (previewed()?.id === side) viewAs(undefined);
    },
    sideLink: ({ situation: { scene, state } }, { side = "" }) =>
      ask(scene, "side", { side, linkCut: !state.sides[side]?.linkCut }),
    shipLink: ({ situation: { scene, state } }, { ship = "" }) =>
      ask(scene, "configure", { ships: [ship], settings: { linkCut: !state.ships[ship]?.linkCut } }),

    tickAll: (seat) => tickOnly(seat, listed(seat)),
    tickNone: (seat) => tickOnly(seat, []),
    tickSelected(seat) {
      const selected = selectedIds().map((id) => ({ id }));
      if (selected.length === 0) throw new Problem("refusals.selectShip");
      tickOnly(seat, selected);
    },
    async assign(seat) {
      const side = sideIds(seat.situation.state).find((id) => id === seat.choices.assignTo) ?? PLAYERS;
      await ask(seat.situation.scene, "configure", { ships: ticked(seat), settings: { side } });
      tickOnly(seat, []);
    },

    openShip: (seat, { ship }) => openShip(seat.situation.scene, ship ? [ship] : ticked(seat)),
    openSheet: (_, { ship }) => openSheet(ship),
    openProfile({ situation }, { ship = "" }) {
      const actor = situation.scene.tokens.get(ship)?.actor;
      return actor && openProfile(actor);
    },
  },
};
