/** Results that wait for the GM's word before the players see them. */
import { NOTHING, type Parts } from "../../../rules/knowledge.ts";
import { phrase } from "../../../rules/phrase.ts";
import { partsOf } from "../../../tracks/part-lists.ts";
import { sideName } from "../../../tracks/sides.ts";
import { ask } from "../../authority.ts";
import { notify, say } from "../../say.ts";
import { onChange, type Situation } from "../../situation.ts";
import { sensorsAreOn, storedOf } from "../../storage.ts";
import { few } from "../few.ts";
import { pageOf } from "./paging.ts";
import { partWords } from "./pair.ts";
import { nameOf, type Panel } from "./seat.ts";
import { isReady } from "../../ready.ts";

const ROWS = 10;

interface Waiting {
  side: string;
  target: string;
  knows: Parts;
  ships: string[];
}

/** One for each side and target, however many ships found it. */
export function waiting({ state, fleet }: Situation): Waiting[] {
  const results = new Map<string, Waiting>();
  for (const [observer, row] of Object.entries(state.pending)) {
    const ship = fleet.byId.get(observer);
    if (!ship) continue;
    for (const [target, { knows }] of Object.entries(row)) {
      const key = `${ship.side} ${target}`;
      const result = results.get(key) ?? { side: ship.side, target, knows: NOTHING, ships: [] };
      result.knows |= partsOf(knows);
      result.ships.push(ship.name);
      results.set(key, result);
    }
  }
  return [...results.values()].sort((a, b) => a.side.localeCompare(b.side));
}

export const approval: Panel = {
  view({ situation, choices }) {
    const page = pageOf(choices, "waiting", waiting(situation), ROWS);
    const rows = page.rows.map(({ side, target, knows, ships }) => ({
      side,
      target,
      sideName: say(sideName(situation.state, side)),
      name: nameOf(situation, target),
      knows: say(partWords(knows)),
      ships: say(few(ships)),
    }));
    return { page, rows };
  },
  actions: {
    review: ({ situation }, { verdict, side, target }) =>
      ask(situation.scene, "review", { approve: verdict === "approve", ...(side && target && { side, target }) }),
  },
};

/** Tells the active GM when a scene's results begin to wait, and not again until they have all been dealt with. */
export function announceWaiting(): void {
  let told: Scene[] = [];
  const check = (): void => {
    if (!isReady() || game.users.activeGM?.id !== game.user.id) return;
    const scenes = game.scenes.filter(
      (scene) =>
        sensorsAreOn(scene) && Object.values(storedOf(scene).state.pending).some((row) => Object.keys(row).length > 0),
    );
    for (const scene of scenes)
      if (!told.includes(scene)) notify("info", phrase("console.approval.notice", { scene: scene.name }));
    told = scenes;
  };
  onChange(check);
  Hooks.once("ready", check);
}
