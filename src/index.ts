/** The package's entry point, for plain Node. */
import en from "../lang/en.json" with { type: "json" };
import { publicFunctions } from "./public.ts";
import { speaker } from "./words.ts";

function lookup(key: string): string {
  const text = key
    .split(".")
    .reduce<unknown>((node, part) => (Object(node) as Record<string, unknown>)[part], en.SENSOR_OPS);
  return typeof text === "string" ? text : key;
}

export const { assess, rate, readActor, parseObjects, registerRuleset } = publicFunctions(
  speaker({ lookup, locale: "en" }),
);
export * as kit from "./rules/kit.ts";

export type { Ratings } from "./public.ts";
export type { Assessment, Attempt } from "./rules/assess.ts";
export type { Look, Odds, Sighting } from "./rules/look.ts";
export type { Condition, Fact, Ruleset, Setting, Ship, Task } from "./rules/ruleset.ts";
export type { ActorFacts } from "./systems/index.ts";
export type { ListedObject } from "./tracks/object-list.ts";
