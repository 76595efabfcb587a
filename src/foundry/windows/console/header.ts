/** The console's top: the turn, whose map is shown, and the orders for the whole scene. */
import { readQuantity } from "../../../rules/quantities.ts";
import { isPlaced } from "../../../tracks/arrivals.ts";
import { scan } from "../../actions.ts";
import { players } from "../../actors.ts";
import { ask } from "../../authority.ts";
import { ringsShown, showRings } from "../../canvas/overlay.ts";
import { say, words } from "../../say.ts";
import { previewed, viewAs } from "../../sight.ts";
import { openRules, openSceneSetup } from "../setup/index.ts";
import { noticesOf } from "./notices.ts";
import { confirmed, namedSides, optionsOf, type Panel, text } from "./seat.ts";

export function turnLabel(turn: number, round: number | undefined): string {
  return round === undefined ? text("turn", { turn }) : text("turnAndRound", { turn, round });
}

export const header: Panel = {
  view({ situation }) {
    const { fleet, state } = situation;
    const { combat, ruleset } = fleet.snapshot;
    const viewer = previewed();
    const viewers = [
      ...players().map(({ id, name }): [string, string] => [`user:${id}`, name]),
      ...namedSides(situation).map(([id, side]): [string, string] => [`side:${id}`, text("header.side", { side })]),
    ];
    return {
      turn: turnLabel(state.clock.turn, combat?.round),
      ruleset: words(`rulesets.${ruleset.id}.name`),
      viewers: optionsOf(viewers, viewer && `${viewer.kind}:${viewer.id}`),
      previewing: !!viewer,
      rings: !!ringsShown(),
      inCombat: !!combat,
      turnLength: say({ seconds: ruleset.turnSeconds(fleet.snapshot.options) }),
      placed: fleet.members.some(isPlaced),
      notices: noticesOf(situation),
    };
  },

  actions: {
    rules: () => openRules(),
    setup: ({ situation }) => openSceneSetup(situation.scene),
    viewAs({ choices }) {
      const [kind, id] = choices.viewAs?.split(":") ?? [];
      viewAs(id ? { kind: kind === "user" ? kind : "side", id } : undefined);
    },
    hideRings: () => showRings(undefined),
    scanAll({ situation: { scene, fleet }, choices }) {
      if (fleet.snapshot.combat) return scan(scene, undefined);
      const duration = choices.duration?.trim();
      // Read here as well, so that a refusal names the field by its label.
      if (duration) readQuantity(duration, "time", { field: text("header.duration") });
      return scan(scene, undefined, { ...(duration && { duration }), moveClock: !!choices.moveClock });
    },
    bringIn: ({ situation }) => ask(situation.scene, "bringIn", {}),
    reset: async ({ situation }) => (await confirmed("reset")) && ask(situation.scene, "reset", {}),
    discardFaults: async ({ situation }) =>
      (await confirmed("discard", { count: situation.stored.faults.length })) &&
      ask(situation.scene, "discardFaults", {}),
  },
};
