/** Everything that could be learned of a member, each fact with what it takes to learn it. */
import { DETAILS, IDENTITY, NOTHING, type Parts, POSITION, SIZE } from "../rules/knowledge.ts";
import { phrase } from "../rules/phrase.ts";
import type { Fact } from "../rules/ruleset.ts";
import type { Member } from "./fleet.ts";
import type { Stage } from "./stage.ts";
import { type Claim, type Level, LEVELS } from "./state.ts";

/** What a track must hold for the GM's text at each level. */
export const LEVEL_PARTS: Record<Level, Parts> = {
  contact: NOTHING,
  position: POSITION,
  size: SIZE,
  identity: IDENTITY,
  details: DETAILS,
};

export function allFacts({ ruleset, units }: Stage, member: Member): Fact[] {
  const { className } = member.hull;
  const facts: Fact[] = [{ text: phrase("facts.name", { name: member.name }), needs: DETAILS, lasting: true }];
  if (className) facts.push({ text: phrase("facts.class", { name: className }), needs: IDENTITY, lasting: true });
  if (units.has(member)) facts.push(...ruleset.facts(units.get(member)));
  for (const level of LEVELS) {
    const text = member.texts?.[level];
    if (text) facts.push({ text: phrase("facts.note", { text }), needs: LEVEL_PARTS[level], lasting: true });
  }
  return facts;
}

/** What its transponder says, true or false. A lie has the same shape as the truth. */
export function claimOf({ ruleset, units }: Stage, member: Member): Claim {
  const { conditions, hull } = member;
  const truth = ruleset.squawk?.(units.get(member));
  return {
    name: String(conditions["claimed-name"] ?? member.name).slice(0, 200),
    class: (conditions["claimed-class"] as string | undefined) ?? hull.className,
    tons: truth?.tons === undefined ? undefined : Number(conditions["claimed-tons"] ?? truth.tons),
    g: truth?.g,
  };
}
