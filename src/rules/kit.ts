/** What a ruleset is built from. The built-in four use nothing else. */
export { atLeast, atMost, pool } from "./dice.ts";
export { angleBetween, bearing, distance, inFocus } from "./geometry.ts";
export { BEARING, DETAILS, has, IDENTITY, NOTHING, POSITION, RANGE, SIZE, VELOCITY } from "./knowledge.ts";
export { parse } from "./parse.ts";
export { phrase, Problem } from "./phrase.ts";
export { KM, SECONDS } from "./quantities.ts";
export { choice, flag, group, list, number, optional, placed, quantity, range, text } from "./schema.ts";
export { modify, plus, term, times, ZERO } from "./sum.ts";
