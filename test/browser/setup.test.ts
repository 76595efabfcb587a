import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { readStored } from "../../src/tracks/stored.ts";
import { actor, idOf, token, USERS, world } from "../scenarios/world.ts";
import {
  clickToken,
  everythingShown,
  notifications,
  openTable,
  rightClickToken,
  watchFrames,
} from "./support/table.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const trader = actor("Trader", { owners: ["player1"], profile: { preset: "trader" } });
const corsair = actor("Corsair", { art: "corsair", profile: { preset: "corsair" } });
const fighter = actor("Fighter", { art: "fighter", profile: { preset: "fighter" } });
const barge = actor("Barge");
const broken = actor("Broken", {
  profile: { preset: "scout", age: "ancient", overrides: { dsr: { tons: "heavy", tl: 9 }, classic: { ecm: 2 } } },
});
const newer = actor("Newer", { profile: { version: 99, warp: 9 } });

const setting = (more) =>
  world({
    actors: [trader, corsair, fighter, barge, broken, newer],
    tokens: [
      token(trader, [2, 7]),
      token(corsair, [3, 2]),
      token(fighter, [1, 10], { name: "Fighter 1" }),
      token(fighter, [3, 10], { name: "Fighter 2" }),
      token({ name: "Moonlet", _id: null, img: "/art/moon.svg" }, [2, 12]),
    ],
    ...more,
  });

let table, gm, player;

function atTable(more, users) {
  beforeAll(async () => {
    table = await openTable({ world: setting(more) });
    gm = await table.join("gm");
    if (users > 1) player = await table.join("player1");
  });
  afterEach(async () => {
    await closeWindows(gm);
    expect(table.errors).toEqual([]);
  });
  afterAll(() => table.close());
}

const closeWindows = (page) =>
  page.evaluate(async () => {
    await canvas.tokens.hud.close();
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

const settling =
  (act) =>
  async (...args) => {
    await act(...args);
    await table.settled();
  };
const click = settling((selector, page = gm) => page.click(selector));
const choose = settling((name, value) => gm.selectOption(`[name="${name}"]`, value));
const type = settling(async (name, text) => {
  await gm.fill(`[name="${name}"]`, text);
  await gm.locator(`[name="${name}"]`).blur();
});
const openSheet = settling((page, { _id }) => page.evaluate((id) => void game.actors.get(id).sheet.render(true), _id));

async function openProfile(of, page = gm) {
  await closeWindows(page);
  await openSheet(page, of);
  await click(".sheet [data-action=toggleControls]", page);
  await click(".sheet [data-action=sensor-ops-open-profile]", page);
}

async function openMenu(key) {
  await closeWindows(gm);
  await gm.evaluate(() => game.settings.sheet.render({ force: true }));
  await click(`#settings-config [data-key="sensor-ops.${key}"]`);
}

async function openPalette(page, ...names) {
  await closeWindows(page);
  await clickToken(page, names[0]);
  await page.evaluate(
    (ids) => ids.forEach((id) => canvas.tokens.get(id).control({ releaseOthers: false })),
    names.map(idOf),
  );
  await rightClickToken(page, names[0]);
  await click("#token-hud .sensor-ops-hud-button", page);
}

const flagOf = ({ _id }) => gm.evaluate((id) => game.actors.get(id).flags["sensor-ops"]?.profile, _id);
const stateOf = async () => readStored(await gm.evaluate(() => canvas.scene.flags["sensor-ops"]?.state)).state;
const settingOf = (key) => gm.evaluate((name) => game.settings.get("sensor-ops", name), key);
const sourceOf = (key) => gm.getAttribute(`[data-field="profile.${key}"]`, "data-source");
const lastNotice = async () => (await notifications(gm)).at(-1).text;

describe("a world with sensors off", () => {
  atTable({ scale: [5, "squares"], scene: { tokenVision: true } }, 1);

  test("dismissing the guide changes no scene, and it stays dismissed", async () => {
    await choose(`side.${corsair._id}`, "players");
    await click("#sensor-ops-guide [data-action=close]");
    expect(await settingOf("guided")).toBe(true);
    expect(table.writes).toHaveLength(1);
    await table.reload(gm);
    expect(await gm.locator("#sensor-ops-guide").count()).toBe(0);
  });

  test("ratings follow the design, and an override can be typed, refused and cleared", async () => {
    await openProfile(trader);
    const card = () => gm.innerText(".so-card dl");
    const before = await card();
    expect([await sourceOf("tons"), await sourceOf("radar")]).toEqual(["preset", "derived"]);
    await type("profile.tons", "50 000");
    expect(await card()).not.toBe(before);
    expect([await sourceOf("tons"), await gm.inputValue('[name="profile.tons"]')]).toEqual(["override", "50000"]);

    await type("profile.tons", "heavy");
    expect(await lastNotice()).toContain("Displacement (tons) cannot be “heavy”");
    expect(await gm.inputValue('[name="profile.tons"]')).toBe("heavy");
    expect((await flagOf(trader)).overrides).toEqual({ dsr: { tons: 50_000 } });

    await click('[data-enter="profile.tons"]');
    expect(await gm.inputValue('[name="profile.tons"]')).toBe("");
    expect(await card()).toBe(before);
    expect(await flagOf(trader)).toEqual({ version: 1, preset: "trader" });
  });

  test("lists grow and shrink, and changing ruleset loses no profile and no option", async () => {
    await openProfile(corsair);
    await click('[data-enter="profile.sensors"][data-text=add]');
    await click('[data-enter="profile.sensors"][data-text=add]');
    await type("profile.sensors.1.sensitivity", "12,5");
    await click('[data-enter="profile.sensors.0"]');
    await type("className", MARKUP);
    await openMenu("rules");
    await choose("options.tier", "basic");
    await choose("ruleset", "classic");
    await click('[name="options.distanceOnly"]');
    await openProfile(corsair);
    await type("profile.ecm", "3");
    await openMenu("rules");
    await choose("ruleset", "dsr");

    expect(await gm.inputValue('[name="options.tier"]')).toBe("basic");
    expect(await settingOf("options")).toMatchObject({ dsr: { tier: "basic" }, classic: { distanceOnly: true } });
    expect((await flagOf(corsair)).overrides).toEqual({
      dsr: { sensors: [{ sensitivity: 12.5 }] },
      classic: { ecm: 3 },
    });
    await openProfile(corsair);
    expect(await gm.locator('[name="profile.visible"]').count()).toBe(0);
  });

  test("a profile makes a ship, an actor serves as a preset, and removing the profile undoes it", async () => {
    await openProfile(barge);
    await click(`[name="crew.${USERS.player2}"]`);
    await type("profile.tons", "900");
    await choose("preset", corsair._id);
    expect(await flagOf(barge)).toEqual({
      version: 1,
      preset: "corsair",
      model: { name: MARKUP, profiles: (await flagOf(corsair)).overrides },
      crew: [USERS.player2],
      overrides: { dsr: { tons: 900 } },
    });
    await choose("preset", "small-giant");
    await type("radius", "30,000 km");
    expect(await flagOf(barge)).toMatchObject({ preset: "small-giant", radius: "30,000 km" });
    expect(await flagOf(barge)).not.toHaveProperty("model");
    await click("[data-enter=remove]");
    await click("dialog [data-action=yes]");
    expect(await flagOf(barge)).toBeUndefined();
  });

  test("a corrupt profile is repaired without losing the rest, and a newer one is left alone", async () => {
    await openProfile(broken);
    expect(await gm.innerText(".so-fault")).toContain("ancient");
    await click("[data-enter=repair]");
    const overrides = { dsr: { tl: 9 }, classic: { ecm: 2 } };
    expect(await flagOf(broken)).toEqual({ version: 1, preset: "scout", overrides });

    await openProfile(newer);
    expect(await gm.innerText(".sensor-ops-profile")).toContain("newer version");
    expect(await gm.locator(".sensor-ops-profile .so-body :is(input, select, button)").count()).toBe(0);
    const writes = table.writes.length;
    const apply = (ids) =>
      game.modules.get("sensor-ops").api.applyPreset(
        ids.map((id) => game.actors.get(id)),
        "cruiser",
      );
    await expect(gm.evaluate(apply, [barge._id, newer._id])).rejects.toThrow("newer version");
    expect(table.writes).toHaveLength(writes);
  });

  test("another module's ruleset gets a form, with bare keys for labels", async () => {
    await gm.evaluate(() => {
      const { registerRuleset, kit } = game.modules.get("sensor-ops").api;
      const [none, empty] = [() => [], kit.group({})];
      const profile = kit.group({ glow: kit.optional(kit.choice(["dim", "bright"]), "dim") });
      const methods = { conditions: none, tasks: none, facts: none, card: none, prepare: none, observe() {} };
      registerRuleset({
        id: "house",
        options: empty,
        environment: empty,
        profile,
        postures: {},
        turnSeconds: () => 1,
        ...methods,
      });
    });
    await openMenu("rules");
    await choose("ruleset", { label: "house" });
    await openProfile(trader);
    await gm.getByLabel("glow").selectOption({ label: "bright" });
    await table.settled();
    expect((await flagOf(trader)).overrides).toEqual({ house: { glow: "bright" } });
    await openMenu("rules");
    await choose("ruleset", "dsr");
  });

  test("turning sensors on takes a typed scale, and refuses one that it cannot read", async () => {
    await openMenu("scene");
    await choose("scale", "typed");
    await type("typedScale", "3 furlongs");
    await click("[name=turnOn]");
    expect(await lastNotice()).toContain("unknown unit");
    expect((await stateOf()).scene.enabled).toBe(false);

    await gm.fill("[name=typedScale]", "2 light seconds");
    await gm.click("[name=turnOn]", { delay: 200 });
    await table.settled();
    expect(await gm.evaluate(() => canvas.scene.toObject())).toMatchObject({
      grid: { distance: 599_584.916, units: "km" },
      tokenVision: false,
    });
    expect((await stateOf()).scene).toEqual({ enabled: true, seed: expect.stringMatching(/^\w{16}$/) });

    await openMenu("scene");
    await choose("environment.zone", "outer");
    await click("[name=crewsMoveClock]");
    expect((await stateOf()).scene).toMatchObject({ crewsMoveClock: true, environments: { dsr: { zone: "outer" } } });
    await openMenu("guide");
    await choose(`side.${fighter._id}`, "players");
    expect((await stateOf()).ships[idOf("Fighter 2")].side).toBe("players");
  });
});

describe("a sensor scene", () => {
  atTable({ orders: [], scale: [100, "AU"], settings: { shipTypes: [] } }, 2);
  const fighters = ["Fighter 1", "Fighter 2"];
  const conditionsOf = async (name) => Object.keys((await stateOf()).conditions?.[idOf(name)] ?? {});

  test("the palette acts on every selected ship, and a GM's second click ends a slow condition", async () => {
    await openPalette(gm, ...fighters);
    await click("#token-hud [name=bringIn]");
    await choose("preset", "missile");
    const presetOf = (id) => canvas.scene.tokens.get(id).actor.flags["sensor-ops"].profile.preset;
    for (const name of fighters) expect(await gm.evaluate(presetOf, idOf(name))).toBe("missile");
    expect((await flagOf(fighter)).preset).toBe("fighter");

    const shutdown = "#token-hud [data-condition=shutdown]";
    await click(shutdown);
    await click(shutdown);
    expect(await gm.getAttribute(shutdown, "data-phase")).toBe("ending");
    for (const name of fighters) expect(await conditionsOf(name)).toEqual(["dsr:shutdown"]);
    await click(shutdown);
    for (const name of fighters) expect(await conditionsOf(name)).toEqual([]);
    expect(await conditionsOf("Corsair")).toEqual([]);
  });

  test("a player gets a crew's conditions and a read-only profile, and no more", async () => {
    await openPalette(gm, "Trader");
    await click("#token-hud [data-condition=surprised]");
    await openPalette(player, "Trader");
    await click("#token-hud [data-condition=non-maneuvering]", player);
    expect(await conditionsOf("Trader")).toEqual(["dsr:surprised", "dsr:non-maneuvering"]);
    expect(await player.innerHTML("#token-hud")).not.toMatch(/surprised|atmosphere|reveal|preset/i);

    await openProfile(trader, player);
    expect(await player.innerText(".so-card")).toContain("Sensitivity");
    expect(await player.locator(".sensor-ops-profile .so-body :enabled:is(input, select, button)").count()).toBe(0);
    expect(await everythingShown(player)).not.toContain("Barge");
    expect(await player.innerHTML(".sensor-ops-profile")).not.toContain(corsair._id);

    await closeWindows(player);
    await gm.evaluate((id) => game.actors.get(id).update({ ownership: { default: 2 } }), barge._id);
    await openSheet(player, barge);
    expect(await player.locator(".sheet").count()).toBe(1);
    expect(await player.locator("[data-action=sensor-ops-open-profile]").count()).toBe(0);
    await closeWindows(player);
  });

  test("the ship window makes a moon of a token with no actor, and outlives its token", async () => {
    await openPalette(gm, "Moonlet");
    await click("#token-hud [name=ship]");
    await choose("landmark", "moon");
    await type("texts.identity", MARKUP);
    const [moon] = await player.evaluate(() => game.modules.get("sensor-ops").api.contacts());
    expect(moon).toMatchObject({ label: "Moonlet", status: "charted", facts: expect.arrayContaining([MARKUP]) });
    await gm.evaluate((id) => canvas.scene.tokens.get(id).delete(), idOf("Moonlet"));
    await table.settled();
    expect(await gm.innerText("#sensor-ops-ship")).toContain("no longer on the scene");
  });

  test("undetected ships are hidden before sensors go off, and sensors stay on if that fails", async () => {
    await openPalette(gm, "Fighter 1");
    await gm.evaluate((id) => canvas.tokens.get(id).release(), idOf("Fighter 2"));
    await click("#token-hud [name=reveal]");
    const shown = await watchFrames(player);
    await openMenu("scene");
    await gm.evaluate(() => void Hooks.once("preUpdateToken", () => false));
    await click("[name=turnOff]");
    expect(await lastNotice()).toContain("sensors stay on");
    await click("[name=turnOff]");

    expect((await stateOf()).scene.enabled).toBe(false);
    const hidden = await gm.evaluate(() => canvas.scene.tokens.filter((each) => each.hidden).map(({ name }) => name));
    expect(hidden).toEqual(["Corsair", "Fighter 2"]);
    expect(await shown()).toContain("Fighter 1");
    expect(await shown()).not.toMatch(/Corsair|Fighter 2/);
  });
});
