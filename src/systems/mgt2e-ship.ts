import { at, enteredAt, isCrippled, itemsOf, known, numberAt, textAt } from "./actor-data.ts";
import type { SensorFacts, ShipFacts } from "./facts.ts";
import { bestRunning, bestSuite, PROCESSING_PER_MODEL, totalRunning, type Fitting } from "./traveller.ts";

const STEALTH_HULL = /\b(basic|improved|enhanced|advanced)Stealth\b/;
const SUITE_FLAGS = ["hasVisual", "hasThermal", "hasRadar", "hasLidar"];
const STOPPED = ["INACTIVE", "DAMAGED", "DESTROYED"];

export function mgt2eSpacecraft(actor: unknown): ShipFacts {
  const spacecraft = at(actor, "system.spacecraft");
  const hardware = itemsOf(actor, "hardware");
  const fitted = (...systems: string[]): unknown[] =>
    hardware.filter((item) => systems.includes(textAt(item, "system.hardware.system")));
  const hullOptions = at(spacecraft, "hullOptions");
  // The sheet copies the drives' ratings here only when it is drawn, so the items come first.
  const copiedThrust = Math.max(enteredAt(spacecraft, "mdrive") ?? 0, enteredAt(spacecraft, "rdrive") ?? 0);
  return known({
    tons: enteredAt(spacecraft, "dtons"),
    tl: enteredAt(spacecraft, "tl"),
    g: bestRunning(rated(fitted("m-drive", "r-drive"), thrust)) ?? (copiedThrust || undefined),
    stealth: typeof hullOptions === "string" ? STEALTH_HULL.test(hullOptions) : undefined,
    crippled: isCrippled(at(actor, "system.hits")),
    powerPoints: totalRunning(rated(fitted("power"), (plant) => enteredAt(plant, "system.hardware.rating"))),
    computer: bestRunning(rated(fitted("computer"), computerModel)),
    sensors: sensors(fitted("sensor")),
  });
}

/** A missile salvo or a fighter squadron. */
export function mgt2eSwarm(actor: unknown): ShipFacts {
  const swarm = at(actor, at(actor, "system.swarmType") === "salvo" ? "system.salvo" : "system.squadron");
  return known({ tl: enteredAt(swarm, "tl"), g: enteredAt(swarm, "thrust") });
}

/** New hardware has no status until somebody clicks it. It counts as running unless one of its kind is ACTIVE. */
function rated(items: unknown[], rate: (item: unknown) => number | undefined): Fitting[] {
  const status = (item: unknown): string => textAt(item, "system.status");
  const anyActive = items.some((item) => status(item) === "ACTIVE");
  return items.map((item) => ({
    rating: rate(item),
    running: anyActive ? status(item) === "ACTIVE" : !STOPPED.includes(status(item)),
  }));
}

function has(item: unknown, flag: string): boolean {
  return at(item, `system.hardware.${flag}`) === true;
}

function thrust(drive: unknown): number | undefined {
  const rating = numberAt(drive, "system.hardware.rating");
  return rating !== undefined && has(drive, "concealedDrive") ? Math.floor(rating / 2) : rating;
}

function computerModel(computer: unknown): number | undefined {
  const processing = enteredAt(computer, "system.hardware.rating");
  return processing && Math.max(1, Math.floor(processing / PROCESSING_PER_MODEL));
}

/** Add-ons such as countermeasures are "sensor" hardware too, and their rating of 0 must not pass for a military suite. */
function sensors(items: unknown[]): SensorFacts | undefined {
  const suites = items.filter((item) => SUITE_FLAGS.some((flag) => has(item, flag)));
  const jammers = items.some((item) => has(item, "hasJammers") && sensorStatus(item) === "working");
  return bestSuite(
    (suites.length > 0 ? suites : items).map((item) =>
      known({
        dm: numberAt(item, "system.hardware.rating"),
        status: sensorStatus(item),
        radar: has(item, "hasRadar"),
        lidar: has(item, "hasLidar"),
        jammers,
      }),
    ),
  );
}

function sensorStatus(item: unknown): SensorFacts["status"] {
  const status = textAt(item, "system.status");
  if (status === "DAMAGED") return "damaged";
  return STOPPED.includes(status) ? "out" : "working";
}
