import { expect, test } from "vitest";
import { fleetEvening } from "../../scenarios/fleet.ts";
import { idOf } from "../../scenarios/world.ts";
import { CONSOLE, handsOf, HUD, SHEET } from "../support/hands.ts";
import { call, chatCards, onMap, sit, stateOf, updateToken } from "../support/sensors.ts";
import { everythingShown } from "../support/table.ts";

const [PICKET, CRUISER, CARRIER] = ["Blue Picket", "Gold Cruiser", "Gold Carrier"];
const contactsOf = async (page, ship) => (await call(page, "contacts", idOf(ship))).filter(({ number }) => number > 0);
const labels = async (page) => (await onMap(page)).filter((line) => line.startsWith("Contact")).sort();

test("the fleet action, with players on opposite sides", { timeout: 400_000 }, async () => {
  const [table, ...pages] = await sit({ world: fleetEvening, generation: 14 }, "gm", "player1", "player2");
  const [gm, blue, gold] = pages.map((page) => handsOf(table, page));
  const round = () => gm.click("#combat [data-action=nextRound]");
  const cruiser = async () => (await contactsOf(blue.page, "Blue Cruiser")).find(({ id }) => id === idOf(CRUISER));

  // Two sides, assigned in bulk, and a warning about an open sheet.
  await gm.openConsole();
  await gm.press(CONSOLE, "tab-ships");
  for (const name of ["Blue", "Gold"]) {
    await gm.fill(CONSOLE, "newSide", name);
    await gm.press(CONSOLE, "addSide", "tickNone");
    await gm.fill(CONSOLE, "shipsFilter", name);
    await gm.press(CONSOLE, "tickAll");
    await gm.choose(CONSOLE, "assignTo", name.toLowerCase());
    await gm.press(CONSOLE, "assign");
  }
  expect(await gm.read(`${CONSOLE} [data-notice=openSheet]`)).toMatch(/Player 1.*Gold Carrier/);

  // Each side deploys unseen, behind the moon.
  await gm.closeWindows();
  await gm.click("#combat [data-action=startCombat]");
  await gold.drag(CARRIER, 0, 4);
  await blue.openSheet();
  expect(await labels(blue.page)).toEqual([]);
  expect(await everythingShown(gold.page)).not.toMatch(/Blue ?[A-Z]/);

  // The picket rounds the moon. Its whole side sees what it finds, once, with the source.
  await blue.drag(PICKET, 8, -5);
  const found = await cruiser();
  expect(found).toMatchObject({ status: "current", source: "detected" });
  expect((await labels(blue.page)).filter((label) => label === found.label)).toHaveLength(1);
  await blue.openSheet();
  await blue.choose(SHEET, "ship", idOf("Blue Cruiser"));
  expect(await blue.read(`${SHEET} [name="row.${found.number}"]`)).toContain(PICKET);

  // Drive aspect follows the token's facing.
  await gold.openPalette(CRUISER);
  await gold.press(HUD, "condition.burning", "condition.cloaked");
  expect((await cruiser()).status).toBe("stale");
  await gm.openConsole();
  await gm.press(CONSOLE, "tab-matrix");
  await gm.fill(CONSOLE, "observersFilter", PICKET);
  await gm.fill(CONSOLE, "targetsFilter", CRUISER);
  await gm.press(CONSOLE, `cell-${idOf(PICKET)}-${idOf(CRUISER)}`);
  const total = async () => Number((await gm.read(`${CONSOLE} .so-next .so-total dd`)).replace("−", "-"));
  const bowOn = await total();
  await updateToken(gold.page, CRUISER, { rotation: 300 });
  await table.settled();
  expect(await total()).toBeGreaterThan(bowOn);

  // The cloaked cruiser must be found again. A round gives each side at most one digest.
  for (let rounds = 0; rounds < 10 && (await cruiser()).status === "stale"; rounds++) {
    const before = await Promise.all([blue, gold].map(async ({ page }) => (await chatCards(page)).length));
    await round();
    for (const [index, { page }] of [blue, gold].entries())
      expect((await chatCards(page)).length - before[index]).toBeLessThanOrEqual(1);
  }
  expect(await cruiser()).toMatchObject({ status: "current", number: found.number });

  // A fighter launched from a tracked ship is tracked, however quiet it is.
  await gold.openPalette(CRUISER);
  await gold.press(HUD, "condition.launching");
  await gm.page.evaluate(
    async ([fighter, carrier, id]) => {
      const { x, y } = canvas.scene.tokens.get(carrier);
      const data = { ...canvas.scene.tokens.get(fighter).toObject(), _id: id, name: "Gold Wing", x, y };
      await canvas.scene.createEmbeddedDocuments("Token", [data], { keepId: true });
    },
    [idOf("Gold Fighter 1"), idOf(CRUISER), idOf("Gold Wing")],
  );
  await call(gm.page, "setConditions", idOf("Gold Wing"), { concealed: true, "minimal-power": true });
  await gm.press(CONSOLE, "bringIn");
  expect((await contactsOf(blue.page, PICKET)).map(({ id }) => id)).toContain(idOf("Gold Wing"));

  // The GM views the map as either side.
  for (const [side, { page }] of [
    ["blue", blue],
    ["gold", gold],
  ]) {
    await gm.choose(CONSOLE, "viewAs", `side:${side}`);
    expect(await labels(gm.page)).toEqual(await labels(page));
    expect(await labels(page)).not.toEqual([]);
  }

  // The picket dies, and its contacts go stale.
  await gm.openPalette(PICKET);
  await gm.press(HUD, "condition.destroyed");
  expect((await cruiser()).status).toBe("stale");

  // A second GM joins, everybody reloads, and nothing is rolled again.
  const [stored, messages] = [stateOf(table), table.store.messages.length];
  await table.join("gm2");
  for (const page of pages) await table.reload(page);
  expect([stateOf(table), table.store.messages.length]).toEqual([stored, messages]);
  expect(await labels(blue.page)).toContain(`${found.label} (last seen)`);
});
