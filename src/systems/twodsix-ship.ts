import { at, enteredAt, isCrippled, itemsOf, known, numberAt, numberIn, positive, textAt } from "./actor-data.ts";
import type { SensorFacts, ShipFacts } from "./facts.ts";
import { bestRunning, bestSuite, PROCESSING_PER_MODEL, totalRunning, type Fitting } from "./traveller.ts";

/** Lettered plants skip I and O. Each letter is one more rating point in a 200-ton hull, up to rating 6. */
const PLANT_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";
const PLANT_TONS_PER_LETTER = 200;
const BEST_PLANT_RATING = 6;
const BEST_COMPUTER_MODEL = 9;

/** With automatic calculation Twodsix goes by the components; without, by the figures typed on the sheet. */
export function twodsixShip(actor: unknown, autoCalcs: boolean): ShipFacts {
  const components = itemsOf(actor, "component");
  const fitted = (subtype: string): unknown[] => components.filter((c) => textAt(c, "system.subtype") === subtype);
  const figure = (path: string, fromComponents: number | undefined): number | undefined => {
    const typed = enteredAt(actor, `system.shipStats.${path}`);
    if (!autoCalcs) return typed ?? fromComponents;
    return enteredAt(actor, `system.calcShipStats.${path}`) ?? fromComponents ?? typed;
  };

  const tons = figure("mass.max", baseHullTons(fitted("hull")));
  const drives = fitted("drive").filter(isManeuverDrive);
  const plants = components.filter((component) => at(component, "system.generatesPower") === true);
  const powerPoints = figure("power.max", totalRunning(rated(plants, (plant) => output(plant, tons))));
  const sensors = fitted("sensor");
  const electronics = fitted("electronics");
  const coatings = [...fitted("hull"), ...fitted("armor")];
  return known({
    tons,
    tl: enteredAt(actor, "system.techLevel"),
    g: figure("drives.mDrive.rating", bestRunning(rated(drives, (drive) => numberAt(drive, "system.rating")))),
    stealth: coatings.some((coating) => isRunning(coating) && mentions(coating, /\bstealth/i)) || undefined,
    crippled: isCrippled(at(actor, "system.shipStats.hull")),
    powerPoints,
    plantRating:
      powerPoints === undefined ? bestRunning(rated(fitted("power"), (plant) => plantRating(plant, tons))) : undefined,
    computer: bestRunning(rated(fitted("computer"), computerModel)) ?? bestRunning(rated(electronics, namedModel)),
    sensors: bestSuite((sensors.length > 0 ? sensors : electronics).map(suite)),
  });
}

/** Twodsix keeps a damaged component running. */
function isRunning(component: unknown): boolean {
  return !["destroyed", "off"].includes(textAt(component, "system.status"));
}

function rated(components: unknown[], rate: (component: unknown) => number | undefined): Fitting[] {
  return components.map((component) => ({ rating: rate(component), running: isRunning(component) }));
}

function mentions(component: unknown, word: RegExp): boolean {
  return word.test(textAt(component, "name"));
}

function isManeuverDrive(drive: unknown): boolean {
  return textAt(drive, "system.driveType") === "mdrive" || mentions(drive, /\bm[- ]?drive|\bmano?euv/i);
}

function quantity(component: unknown): number {
  return enteredAt(component, "system.quantity") ?? 1;
}

function componentTons(component: unknown, hullTons = 0): number {
  const weight = enteredAt(component, "system.weight") ?? 0;
  return quantity(component) * (at(component, "system.weightIsPct") === true ? (weight * hullTons) / 100 : weight);
}

function baseHullTons(hulls: unknown[]): number | undefined {
  const baseHulls = hulls.filter((hull) => at(hull, "system.isBaseHull") === true);
  return positive(baseHulls.reduce<number>((sum, hull) => sum + componentTons(hull), 0));
}

function output(plant: unknown, hullTons = 0): number | undefined {
  const basis = textAt(plant, "system.powerBasis");
  const units =
    basis === "perHullTon" ? hullTons : basis === "perCompTon" ? componentTons(plant, hullTons) : quantity(plant);
  return positive(units * (enteredAt(plant, "system.powerDraw") ?? 0));
}

function plantRating(plant: unknown, hullTons: number | undefined): number | undefined {
  const rating = textAt(plant, "system.rating").toUpperCase();
  if (/^[1-9]$/.test(rating)) return Number(rating);
  const size = rating.length === 1 ? PLANT_LETTERS.indexOf(rating) + 1 : 0;
  if (hullTons === undefined) return undefined;
  return positive(Math.min(BEST_PLANT_RATING, Math.floor((size * PLANT_TONS_PER_LETTER) / hullTons)));
}

/** The number after a label, in the rating or else the name. */
function labelled(component: unknown, label: RegExp): number | undefined {
  return numberIn((label.exec(textAt(component, "system.rating")) ?? label.exec(textAt(component, "name")))?.[1]);
}

function namedModel(component: unknown): number | undefined {
  return labelled(component, /\bmodel[ /-]*(\d+)/i);
}

/** "Model/3" is a model and "Computer/15" is processing. A bare 5 could be either, so it is left unread. */
function computerModel(computer: unknown): number | undefined {
  const bare = enteredAt(computer, "system.rating");
  const named = labelled(computer, /\b(?:computer|core) ?\/ ?(\d*[05])(?!\d)/i);
  const processing = named ?? (bare !== undefined && bare > BEST_COMPUTER_MODEL ? bare : undefined);
  if (processing !== undefined) return namedModel(computer) ?? positive(Math.floor(processing / PROCESSING_PER_MODEL));
  return namedModel(computer) ?? (bare === PROCESSING_PER_MODEL ? undefined : bare);
}

function suite(component: unknown): SensorFacts {
  const bareDm = (path: string): number | undefined => numberIn(/^[-−–+]?\d$/.exec(textAt(component, path))?.[0]);
  const repair = textAt(component, "system.status") === "damaged" ? "damaged" : "working";
  const description = `${textAt(component, "name")} ${textAt(component, "system.features")}`;
  return known({
    dm: bareDm("system.rollModifier") ?? labelled(component, /\bDM:? ?([-−–+]?\d+)/i) ?? bareDm("system.rating"),
    status: isRunning(component) ? repair : "out",
    radar: /radar/i.test(description) || undefined,
    lidar: /l[ia]dar/i.test(description) || undefined,
    jammers: /jammer/i.test(description) || undefined,
  });
}
