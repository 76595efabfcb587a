/** What the profile window shows of an actor. */
import { parse } from "../../../rules/parse.ts";
import { orProblem, phrase, Problem } from "../../../rules/phrase.ts";
import { AGES, BODY_RADII, isBody } from "../../../rules/presets.ts";
import { type Hull, readHull } from "../../../tracks/hull.ts";
import { actorRecord, layer } from "../../../tracks/profile.ts";
import { FORMAT_VERSION } from "../../../tracks/state.ts";
import { actorData, hullOf, worldReading } from "../../actors.ts";
import type { Profile } from "../../presets.ts";
import { say, words } from "../../say.ts";
import { profileFlag } from "../../storage.ts";
import { salvage, type Values, valuesOf } from "../schema-form-input.ts";
import { optionsAt } from "../schema-form-labels.ts";
import { type FormField, schemaForm } from "../schema-form.ts";
import { actorOptions, crewBoxes, field, presetField } from "./choices.ts";
import { survey } from "./dry-dock.ts";

export function isNewer(actor: Actor): boolean {
  const { version } = valuesOf(profileFlag(actor));
  return typeof version === "number" && version > FORMAT_VERSION;
}

/** The profile, less whatever in it cannot be read. */
export function soundProfile(actor: Actor): Profile {
  const { ruleset } = worldReading().rules;
  const profile = salvage(actorRecord, { ...valuesOf(profileFlag(actor)), version: FORMAT_VERSION }) as Profile;
  const mend = (all: Record<string, Values>): Record<string, Values> =>
    ruleset.id in all ? { ...all, [ruleset.id]: valuesOf(salvage(ruleset.profile, all[ruleset.id])) } : all;
  const { overrides, model } = profile;
  return {
    ...profile,
    overrides: overrides && mend(overrides),
    model: model && { ...model, profiles: mend(model.profiles) },
  };
}

/** What each field comes to when it is left blank, and where each value in force comes from. */
export function layersOf(actor: Actor, profile: Profile): { beneath: Values; sources: Record<string, string> } {
  const { rules, port } = worldReading();
  const { ruleset, options } = rules;
  const facts = port.system.ship(actorData(actor), port.systemSettings);
  const { preset, model, overrides } = profile;
  const { values, sources } = layer(ruleset, { preset, model, overrides }, facts);
  const worked = orProblem(() => ruleset.derive?.(parse(ruleset.profile, values), options));
  const derived = Object.entries(worked instanceof Problem ? {} : (worked ?? {})).filter(([, is]) => is !== undefined);
  return {
    beneath: { ...Object.fromEntries(derived), ...layer(ruleset, { preset, model }, facts).values },
    sources: { ...Object.fromEntries(derived.map(([key]) => [key, "derived"])), ...sources },
  };
}

function operatorField({ operator: chosen = "" }: Profile, { operator, operatorId = "" }: Hull): FormField {
  const { shipTypes } = worldReading().port;
  const options = actorOptions((actor) =>
    game.user.isGM ? profileFlag(actor) === undefined && !shipTypes.includes(actor.type) : actor.id === chosen,
  );
  const name = game.actors.get(operatorId)?.name ?? "";
  const reading = operator ? words("setup.profile.skill", { name, skill: operator.skill }) : "";
  const passedOver = chosen && chosen !== operatorId ? words("setup.profile.passedOver") : "";
  return field("operator", {
    value: chosen,
    select: { options: [{ value: "", label: words("setup.profile.bestAboard") }, ...options] },
    hint: `${passedOver} ${reading || words("setup.profile.noSkill")}`.trim(),
  });
}

function identityFields(actor: Actor, profile: Profile, hull: Hull): FormField[] {
  const { preset, model, className, radius, age = "old" } = profile;
  const usualClass = model?.name ?? (preset ? words(`kinds.${preset}`) : "");
  const shared = [presetField([actor]), field("className", { value: className, placeholder: usualClass })];
  if (!preset || !isBody(preset)) return [...shared, operatorField(profile, hull)];
  return [
    ...shared,
    field("radius", { value: radius, placeholder: say({ km: BODY_RADII[preset] }) }),
    field("age", { value: age, select: { options: optionsAt("setup.ages", AGES) } }),
  ];
}

function cardOf(hull: Hull): { label: string; value: string }[] {
  const { card, seenAtKm: km } = survey(hull);
  const seen = km === undefined ? [] : [{ label: phrase("setup.profile.seenAt"), value: { km } }];
  return [...card, ...seen].map(({ label, value }) => ({ label: say(label), value: say(value) }));
}

export function profileView(actor: Actor): object {
  const stored = hullOf(actor);
  const fault = stored?.fault && say(stored.fault);
  if (isNewer(actor)) return { message: fault };
  const { rules, port } = worldReading();
  const { ruleset, options } = rules;
  const profile = soundProfile(actor);
  const hull = readHull({ ...actorData(actor), flag: profile }, port);
  if (!hull) return {};
  const locked = !game.user.isGM || fault !== undefined;
  const entered = profile.overrides?.[ruleset.id] ?? {};
  return {
    fault,
    locked,
    gm: game.user.isGM,
    notShip: !stored,
    removable: game.user.isGM && profileFlag(actor) !== undefined,
    byType: port.shipTypes.includes(actor.type),
    identity: identityFields(actor, profile, hull).map((each) => ({ ...each, locked })),
    crew: hull.body ? [] : crewBoxes(actor),
    sections: hull.body
      ? []
      : schemaForm({ ruleset, part: "profile", options, entered, locked, ...layersOf(actor, profile) }),
    card: cardOf(hull),
  };
}
