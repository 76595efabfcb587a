/** Some tokens on a scene, and what a GM can set for all of them at once. */
import type { Member } from "../../../tracks/fleet.ts";
import type { OrderData } from "../../../tracks/orders/index.ts";
import { ask } from "../../authority.ts";
import { type Situation, situationOf } from "../../situation.ts";
import { shipsOpenTo } from "../../subjects.ts";
import { type ConditionControl, conditionControls } from "../condition-controls.ts";
import type { FormField } from "../schema-form.ts";
import { among, choosePreset, field, presetField, sideOptions } from "./choices.ts";
import type { Handlers } from "./entries.ts";
import { openProfile } from "./profile-window.ts";

export class Selection {
  readonly scene: Scene;
  readonly situation: Situation;
  /** Those that still exist. */
  readonly tokens: TokenDocument[];
  /** Those that sensors deal with; for a player, the ships that they crew. */
  readonly ships: Member[];
  readonly actors: Actor[];

  constructor(scene: Scene, ids: string[]) {
    this.scene = scene;
    this.situation = situationOf(scene);
    this.tokens = ids.flatMap((id) => scene.tokens.get(id) ?? []);
    const members = ids.flatMap((id) => this.situation.fleet.byId.get(id) ?? []);
    const crewed = game.user.isGM ? members : shipsOpenTo(this.situation);
    this.ships = members.filter((member) => crewed.includes(member));
    this.actors = [...new Set(this.tokens.flatMap(({ actor }) => actor ?? []))];
  }

  get observers(): Member[] {
    return this.ships.filter(({ observer }) => observer);
  }

  /** Worlds caught up in a selection of ships are passed over, as are ships whose data is at fault. */
  get conditioned(): Member[] {
    return (this.observers.length > 0 ? this.observers : this.ships).filter(({ hull }) => !hull.fault);
  }

  controls(): ConditionControl[] {
    const [first, ...others] = this.conditioned;
    return first ? conditionControls(this.situation, first, others) : [];
  }

  fields(): FormField[] {
    const sides = this.observers.map(({ side }) => side);
    return [
      ...(sides.length > 0 ? [field("side", among(sides, sideOptions(this.situation.state)))] : []),
      ...(this.actors.length > 0 ? [presetField(this.actors)] : []),
    ];
  }

  configure(settings: OrderData<"configure">["settings"], which: { id: string | null }[]): Promise<unknown> {
    return ask(this.scene, "configure", { ships: which.map(({ id }) => id ?? ""), settings });
  }

  handlers(): Handlers {
    return {
      side: ({ text }) => this.configure({ side: text }, this.observers),
      preset: ({ text }) => choosePreset(this.actors, text),
      profile: () => this.actors[0] && openProfile(this.actors[0]),
    };
  }
}
