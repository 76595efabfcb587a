import type { CrewFacts, OperatorFacts, ShipFacts } from "./facts.ts";
import type { GameSystem } from "./game-system.ts";

export type { GameSystem, SystemSettings } from "./game-system.ts";

export type ActorFacts = { ship: boolean; crew?: CrewFacts } & ShipFacts & Partial<OperatorFacts>;

/** The reader for a game system; for one that we do not know, a reader that finds nothing. */
export function systemFor(id: string): GameSystem {
  return {
    id,
    shipTypes: [],
    suits: { ruleset: "dsr", options: { dice: "2d6" } },
    units: "km",
    settings: [],
    ship: () => ({}),
    crew: () => ({ aboard: [], operators: [] }),
    operator: () => undefined,
    missingFields: () => [],
  };
}

/** What the module reads from an actor, as Foundry's Export Data saves it. */
export function readActor(systemId: string, actor: unknown): ActorFacts {
  const system = systemFor(systemId);
  return { ship: false, ...system.ship(actor), ...system.operator(actor) };
}
