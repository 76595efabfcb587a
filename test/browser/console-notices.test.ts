import { describe, expect, test } from "vitest";
import {
  answer,
  cell,
  change,
  ESCORT,
  field,
  gm,
  part,
  press,
  RAIDER,
  seated,
  skirmish,
  stored,
  textOf,
  TRADER,
} from "./support/console.ts";

describe("notices", () => {
  const OUT = {
    dsr: { sensorStatus: "out" },
    classic: { sensors: "out" },
    gurps: { arrayState: "disabled" },
    physical: { sensorStatus: "out" },
  };
  seated(() => skirmish({ ghost: { flags: { "sensor-ops": { profile: { version: 1, overrides: OUT } } } } }), {
    withPlayer: false,
  });

  test.each(Object.keys(OUT))("name only the ship with no sensors, and every term has a label: %s", async (id) => {
    await change((ruleset) => void game.settings.set("sensor-ops", "ruleset", ruleset), id);
    expect(await textOf("[data-notice=noSensors]")).toBe("No working sensors: Ghost.");
    await press(cell(TRADER, RAIDER));
    expect(await part(".so-attempt").count()).toBeGreaterThan(0);
    expect(await textOf(".so-console")).not.toContain("SENSOR_OPS");
    expect((await textOf(".so-next")).includes("×")).toBe(id === "physical");
  });

  test("name a hidden token and a player with no ship", async () => {
    await change((id) => void canvas.scene.tokens.get(id).update({ hidden: true }), RAIDER);
    await change((id) => void canvas.scene.tokens.get(id).delete(), ESCORT);
    expect(await textOf("[data-notice=withdrawn]")).toMatch(/: Raider\.$/);
    expect(await textOf("[data-notice=noShip]")).toMatch(/: Player 2\.$/);
  });

  test("offer to discard unreadable data, and to turn sensors on", async () => {
    await change(() => void canvas.scene.update({ "flags.sensor-ops.state.objects.bad": { name: 7 } }));
    await gm.evaluate(() => document.querySelector("#notifications").replaceChildren());
    await press("discardFaults");
    await answer("yes");
    expect(await part("[data-notice=fault]").count()).toBe(0);
    expect((await stored()).objects).toEqual({});

    await change(() => void canvas.scene.unsetFlag("sensor-ops", "state"));
    expect(await textOf(".so-console")).toContain("Sensors are not on");
    expect(await field("setup").count()).toBe(1);
  });
});
