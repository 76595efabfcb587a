import { describe, expect, test } from "vitest";
import { readActor } from "../../src/systems/index.ts";
import { gurpsCharacter, gurpsShip, item } from "../fixtures/actors.ts";

const read = (actor) => readActor("gurps", actor);

describe.each(["0.18", "1.0"])("in Game Aid %s", (version) => {
  test("a ship is a character with a size", () => {
    expect(read(gurpsShip({ version, tl: "11^" }))).toStrictEqual({ ship: false, sm: 9, tl: 11, crippled: false });
    expect(read(gurpsShip({ version, sm: -2 })).sm).toBe(-2);
  });

  test("a blank sheet says nothing of a ship", () => {
    expect(read(gurpsShip({ version, sm: 0, tl: "", hp: 0 }))).toStrictEqual({ ship: false });
  });

  test("a ship is crippled at 0 HP or less", () => {
    expect([99, 100, 150].map((damage) => read(gurpsShip({ version, damage })).crippled)).toEqual([false, true, true]);
  });

  test("a skill is its imported level, or else IQ − 5", () => {
    expect(read(gurpsCharacter({ version, iq: 13 }))).toMatchObject({
      scale: "gurps",
      skill: 14,
      electronicWarfare: 8,
    });
    expect(read(gurpsCharacter({ version, skill: null, electronicWarfare: 15 }))).toMatchObject({
      skill: 7,
      electronicWarfare: 15,
    });
  });

  test("a skill with no level is left out", () => {
    expect(read(gurpsCharacter({ version, skill: "" }))).not.toHaveProperty("skill");
  });
});

test("0.18 skills are found in open and shut folders, and Electronics Repair is not one of them", () => {
  const character = gurpsCharacter();
  const operation = { name: "Electronics Operation (Sensors)", import: "11" };
  character.system.skills = {
    "00000": { name: "Electronics Repair/TL10 (Sensors)", import: "16" },
    "00001": { name: "Navy", contains: { "00000": { name: "Bridge", collapsed: { "00000": operation } } } },
  };
  expect(read(character).skill).toBe(11);
});

test("a live 1.0 skill counts its bonuses", () => {
  const character = gurpsCharacter({ version: "1.0" });
  character.items[0].system.level = 16;
  expect(read(character).skill).toBe(16);
});

test("a GCS character has a profile of its own", () => {
  const system = { profile: { SM: "7", techLevel: "9" }, attributes: { iq: { current: 11 } } };
  const items = [item("gcsSkill", "Electronics Operation", { specialization: "Sensors", level: 13 })];
  expect(read({ type: "gcsCharacter", system, items })).toMatchObject({
    sm: 7,
    tl: 9,
    skill: 13,
    electronicWarfare: 6,
  });
});
