import { frames } from "./frames.js";

export const TOKEN_RENDER_FLAGS = {
  redraw: { propagate: ["refresh"] },
  redrawEffects: {},
  refresh: {
    propagate: [
      "refreshState",
      "refreshTransform",
      "refreshMesh",
      "refreshNameplate",
      "refreshElevation",
      "refreshRingVisuals",
      "refreshRuler",
      "refreshTurnMarker",
    ],
    alias: true,
  },
  refreshState: { propagate: ["refreshVisibility", "refreshTarget"] },
  refreshTransform: { propagate: ["refreshPosition", "refreshRotation", "refreshSize"], alias: true },
  refreshSize: {
    propagate: [
      "refreshPosition",
      "refreshShape",
      "refreshBars",
      "refreshEffects",
      "refreshNameplate",
      "refreshTarget",
      "refreshTooltip",
    ],
  },
  refreshElevation: { propagate: ["refreshTooltip"] },
  refreshMesh: { propagate: ["refreshShader"] },
  refreshShape: { propagate: ["refreshVisibility", "refreshPosition", "refreshBorder", "refreshEffects"] },
  refreshVisibility: {},
  refreshPosition: {},
  refreshRotation: {},
  refreshShader: {},
  refreshBorder: {},
  refreshBars: {},
  refreshEffects: {},
  refreshNameplate: {},
  refreshTarget: {},
  refreshTooltip: {},
  refreshRingVisuals: {},
  refreshRuler: {},
  refreshTurnMarker: {},
};

/** Work that an object owes before the next frame. */
export class RenderFlags extends Set {
  constructor(flags, object) {
    super();
    Object.assign(this, { flags, object });
  }
  set(changes) {
    for (const name of Object.keys(changes).filter((key) => changes[key])) {
      const flag = this.flags[name];
      if (!flag) throw new Error(`"${name}" is not defined as a supported RenderFlag option.`);
      if (!flag.alias) this.add(name);
      for (const next of flag.propagate ?? []) this.set({ [next]: true });
    }
    frames.flagged.add(this.object);
  }
  clear() {
    const flags = Object.fromEntries([...this].map((name) => [name, true]));
    super.clear();
    return flags;
  }
}
