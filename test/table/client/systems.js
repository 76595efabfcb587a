/** Stand-ins for the game systems: their actor types, sheet generation and subclasses. */
import { ActorSheet, ActorSheetV2 } from "./windows/sheets.js";

const PHASES = ["declaration", "actions", "damage"];

function twodsix() {
  game.settings.register("twodsix", "useShipAutoCalcs", { scope: "world", type: Boolean, default: false });
  CONFIG.Combatant.documentClass = class TwodsixCombatant extends CONFIG.Combatant.documentClass {};
  CONFIG.ui.combat = class TwodsixCombatTracker extends CONFIG.ui.combat {};
  CONFIG.Combat.documentClass = class TwodsixCombat extends CONFIG.Combat.documentClass {
    /** In space combat each ship has a turn in every phase, and a new phase starts the turns again within the round. */
    async nextTurn() {
      const inSpace = this.combatants.some(({ actor }) => actor?.type === "ship");
      const phaseIndex = (this.system.phaseIndex ?? 0) + 1;
      if (!inSpace || this.turn < this.turns.length - 1 || phaseIndex === PHASES.length) return super.nextTurn();
      await this.update({ turn: 0, system: { phaseIndex, currentPhase: PHASES[phaseIndex] } }, { diff: false });
      return this;
    }
    async _preUpdate(changes) {
      if (changes.round > this.round) changes.system = { phaseIndex: 0, currentPhase: PHASES[0] };
    }
  };
}

/** It replaces the configured classes outright, so a subclass made before `init` is lost. */
function gurps() {
  const { canvas: drawing, documents } = foundry;
  CONFIG.Token.objectClass = class GurpsToken extends drawing.placeables.Token {};
  CONFIG.Token.rulerClass = class GurpsTokenRuler extends drawing.placeables.tokens.TokenRuler {};
  CONFIG.Combat.documentClass = class GurpsCombat extends documents.Combat {};
  CONFIG.Combatant.documentClass = class GurpsCombatant extends documents.Combatant {};
}

function describe({ id, version }) {
  if (id === "twodsix")
    return { types: ["traveller", "animal", "robot", "ship", "vehicle", "space-object"], init: twodsix };
  if (id === "mgt2e")
    return { types: ["traveller", "npc", "creature", "spacecraft", "vehicle", "swarm"], Sheet: ActorSheet };
  if (id !== "gurps") return { types: ["ship", "character"] };
  if (version.startsWith("0.")) return { types: ["character", "enemy"], Sheet: ActorSheet, init: gurps };
  return { types: ["character", "gcsCharacter"], init: gurps };
}

export function loadSystem(system) {
  const { types, Sheet = ActorSheetV2, init } = describe(system);
  game.documentTypes = { Actor: ["base", ...types] };
  CONFIG.Actor.typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.Actor.${type}`]));
  CONFIG.Actor.sheetClass = class SystemActorSheet extends Sheet {};
  if (init) Hooks.once("init", init);
  return { TYPES: { Actor: Object.fromEntries(types.map((type) => [type, type[0].toUpperCase() + type.slice(1)])) } };
}
