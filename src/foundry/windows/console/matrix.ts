/** Who sees whom: observers down the side, targets along the top. */
import { type Member, shareLink } from "../../../tracks/fleet.ts";
import { sideName } from "../../../tracks/sides.ts";
import { say } from "../../say.ts";
import type { Situation } from "../../situation.ts";
import { cellOf, MARKS, signOf, STATES } from "./cell.ts";
import { filtered, type Page, pageOf } from "./paging.ts";
import { pairActions, pairView } from "./pair.ts";
import { namedSides, nameOf, type Panel, text } from "./seat.ts";

const ROWS = 8;
const COLUMNS = 6;

/** Stale markers whose ship is gone, and so has no column. */
function orphans(situation: Situation): object[] {
  const { state, fleet } = situation;
  return namedSides(situation).flatMap(([side, name]) =>
    Object.keys(state.contacts[side] ?? {}).flatMap((target) => {
      const marker = fleet.byId.has(target) ? undefined : situation.picture({ kind: "side", id: side }).get(target);
      if (!marker) return [];
      const label = text("matrix.orphan", { side: name, label: marker.label, name: nameOf(situation, target) });
      return { side, target, label };
    }),
  );
}

export const matrix: Panel = {
  view({ situation, choices }) {
    const { fleet, state } = situation;
    const sideOf = ({ observer, side }: Member): string => (observer ? say(sideName(state, side)) : "");
    const axis = (list: string, members: Member[], size: number): Page<Member> => {
      const matching = filtered(choices, list, members, (member) => `${member.name}\n${sideOf(member)}`);
      return pageOf(choices, list, matching, size);
    };
    const ships = fleet.members.filter(({ observer }) => observer);
    const observers = axis("observers", ships, ROWS);
    // The datalink of the ships shown goes last, or a fleet's first page would say nothing.
    const rank = (target: Member): number =>
      observers.rows.every((ship) => ship === target || shareLink(ship, target)) ? 2 : target.observer ? 0 : 1;
    const ranked = [0, 1, 2].flatMap((each) => fleet.members.filter((target) => rank(target) === each));
    const targets = axis("targets", ranked, COLUMNS);
    const cell = (observer: Member, target: Member): object => {
      if (observer === target) return {};
      const { state: sign, marks, odds, excuse } = cellOf(situation, observer, target);
      const pair = `${observer.id}-${target.id}`;
      const title = text("matrix.cell", {
        observer: observer.name,
        target: target.name,
        signs: [sign, ...marks].map(({ label }) => label),
        next: excuse ?? text("pair.next", { odds: odds ?? "" }),
      });
      return { pair, sign, marks, odds, title, open: pair === choices.pair };
    };
    const [observer, target] = (choices.pair?.split("-") ?? []).map((id) => fleet.byId.get(id));
    return {
      observers,
      targets,
      columns: targets.rows.map((member) => ({ name: member.name, side: sideOf(member) })),
      rows: observers.rows.map((ship) => ({
        name: ship.name,
        side: sideOf(ship),
        cells: targets.rows.map((each) => cell(ship, each)),
      })),
      legend: (Object.keys({ ...STATES, ...MARKS }) as Parameters<typeof signOf>[0][]).map(signOf),
      orphans: pageOf(choices, "orphans", orphans(situation), ROWS),
      pair: observer && target && pairView(situation, choices, observer, target),
    };
  },
  actions: pairActions,
};
