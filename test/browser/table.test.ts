import { once } from "node:events";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import {
  clickToken,
  dragToken,
  everythingShown,
  hoverToken,
  openTable,
  rightClickToken,
  watchFrames,
} from "./support/table.ts";

const id = (name) => name.padEnd(16, "0");
const ship = (name, x, more = {}) => ({
  _id: id(name),
  name,
  actorId: id(name),
  x,
  y: 500,
  displayName: 50,
  texture: { src: `/art/${name}.svg?${name}-art` },
  ...more,
});
const world = (system) => ({
  title: "Example",
  system,
  users: [
    { _id: id("gm"), name: "GM", role: 4 },
    { _id: id("player1"), name: "Player 1" },
  ],
  actors: [
    { _id: id("trader"), name: "trader", type: "ship", system: { hull: 4 }, ownership: { [id("player1")]: 3 } },
    { _id: id("corsair"), name: "corsair", type: "ship", system: { hull: 8 } },
  ],
  scenes: [
    {
      _id: id("scene"),
      name: "Space",
      active: true,
      width: 1600,
      height: 1100,
      padding: 0,
      tokenVision: false,
      tokens: [ship("trader", 300), ship("corsair", 1000, { light: { dim: 1 }, flags: { example: { unseen: true } } })],
    },
  ],
  combats: [
    {
      scene: id("scene"),
      active: true,
      round: 1,
      turn: 0,
      combatants: ["trader", "corsair"].map((name, index) => ({
        tokenId: id(name),
        actorId: id(name),
        initiative: 9 - index,
      })),
    },
  ],
});
const seenByModule = (page) => page.evaluate(() => game.modules.get("example").api);

describe.each([
  { generation: 13, system: { id: "gurps", version: "0.18.0" }, sheetButtons: [".header-button.example"] },
  {
    generation: 14,
    system: { id: "twodsix", version: "7.5.2" },
    sheetButtons: ["[data-action=toggleControls]", "[data-action=example]"],
  },
])("the practice table as generation $generation", ({ generation, system, sheetButtons }) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openTable({ world: world(system), generation, modules: ["test/table/example-module"] });
    gm = await table.join("gm");
    player = await table.join("player1");
  });
  afterAll(async () => {
    await table.close();
    expect(table.errors.filter((error) => !error.includes("Deprecated"))).toEqual([]);
  });

  test("draws the canvas before ready, and tells only the clicking client of combatTurn", async () => {
    await table.nextTurn(player);
    const start = ["init", "i18nInit", "setup", "canvasReady", "ready"];
    expect((await seenByModule(player)).hooks).toEqual([...start, "combatTurn", "combatTurnChange"]);
    expect((await seenByModule(gm)).hooks).toEqual([...start, "combatTurnChange"]);
  });

  test("gives an invisible token away by tracker row, light, turn marker and ruler", async () => {
    const framesShown = await watchFrames(player);
    await dragToken(gm, "corsair", { x: 2, y: 1 });
    await table.settled();
    expect((await framesShown()).split("\n")).toEqual(
      expect.arrayContaining(["[light]", "[turnMarker]", "[ruler]", "trader"]),
    );
    expect(await framesShown()).not.toContain("corsair");
    expect(await everythingShown(player)).toContain("corsair-art");
    expect(table.store.scenes[0].tokens[1]).toMatchObject({ x: 1200, y: 600 });
  });

  test("lets the mouse reach only tokens that are drawn", async () => {
    for (const name of ["trader", "corsair"]) {
      await hoverToken(player, name);
      await player.keyboard.press("t");
    }
    await rightClickToken(gm, "corsair");
    await table.settled();
    expect(await gm.evaluate(() => [...game.users.getName("Player 1").targets].map(({ name }) => name))).toEqual([
      "trader",
    ]);
    expect(await gm.locator("#token-hud .col.right .control-icon").count()).toBe(2);
  });

  test("merges flags, expands dotted keys, and sends no empty update", async () => {
    table.writes.length = 0;
    const flags = await gm.evaluate(async () => {
      await canvas.scene.setFlag("example", "data", { kept: 1, gone: 1, list: [1, 2] });
      await canvas.scene.setFlag("example", "data", { "Actor.id": 2, list: [3] });
      await canvas.scene.setFlag("example", "data", { kept: 1 });
      await canvas.scene.update({ "flags.example.data.-=gone": null });
      await canvas.scene.unsetFlag("example", "data.kept");
      return canvas.scene.flags.example.data;
    });
    expect(flags).toEqual({ list: [3], Actor: { id: 2 } });
    expect(table.writes).toHaveLength(4);
    expect(table.errors.some((error) => error.includes("Deprecated"))).toBe(generation === 14);
  });

  test("refuses a write without permission, a planned failure and a duplicate id", async () => {
    const mark = (page) => page.evaluate(() => canvas.scene.setFlag("example", "mark", 1).then(Boolean));
    const post = () =>
      gm.evaluate(() => ChatMessage.create({ _id: "digest0000000000" }, { keepId: true }).then(Boolean));
    await expect(mark(player)).rejects.toThrow("lacks permission");
    table.rejectNextWrite();
    await expect(mark(gm)).rejects.toThrow("could not update");
    expect(table.store.scenes[0].flags.example.mark).toBeUndefined();
    await post();
    await expect(post()).rejects.toThrow("already exists");
  });

  test("refuses a connection from another origin", async () => {
    const [error] = await once(new WebSocket(`${table.url}?user=gm`, { origin: "http://127.0.0.1:1" }), "error");
    expect(error.message).toContain("401");
  });

  test("relays JSON with the sender's id and no echo", async () => {
    await player.evaluate(() => game.socket.emit("module.example", { range: Infinity, ships: new Set([1]) }));
    await table.settled();
    expect((await seenByModule(gm)).heard).toEqual([[{ range: null, ships: {} }, id("player1")]]);
    expect((await seenByModule(player)).heard).toEqual([]);
  });

  test("shows a card for a whispered roll, and enriches escaped markup", async () => {
    await gm.evaluate(async () => {
      await ChatMessage.create({ rolls: [game.combat.combatant.getInitiativeRoll()], whisper: [game.userId] });
      await ChatMessage.create({ content: "&#91;&#91;1d6]]" });
    });
    await table.settled();
    expect(await player.locator("#chat .dice-total").textContent()).toBe("?");
    expect(await player.locator("#chat .inline-roll").count()).toBe(1);
  });

  test("keeps an unlinked token's changes off its base actor, through a reload", async () => {
    await gm.evaluate(() => canvas.scene.tokens.getName("trader").actor.update({ "system.hull": 1 }));
    await table.reload(player);
    const hulls = await player.evaluate(() => {
      const { actor, baseActor } = canvas.scene.tokens.getName("trader");
      return [actor.system.hull, baseActor.system.hull];
    });
    expect(hulls).toEqual([1, 4]);
  });

  test("opens a module's form from the sheet's header", async () => {
    await clickToken(player, "trader", { clickCount: 2 });
    for (const selector of sheetButtons) await player.click(`.sheet ${selector}`);
    await player.fill("#example input", "400");
    await player.locator("#example input").blur();
    expect(await player.textContent("#example p")).toBe("Hello, Player 1");
    expect((await seenByModule(player)).submitted).toEqual({ "ship.tons": 400 });
  });

  test("hides what is out of sight once token vision is on", async () => {
    const corsairSeen = async (range) => {
      await gm.evaluate(async (sightRange) => {
        await canvas.scene.tokens.getName("corsair").unsetFlag("example", "unseen");
        await canvas.scene.tokens.getName("trader").update({ sight: { enabled: true, range: sightRange } });
        await canvas.scene.update({ tokenVision: true });
      }, range);
      await table.settled();
      return player.evaluate(() => canvas.scene.tokens.getName("corsair").object.mesh.visible);
    };
    expect([await corsairSeen(2), await corsairSeen(20)]).toEqual([false, true]);
  });
});
