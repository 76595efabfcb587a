/** One user's mouse and keyboard. Each action waits until the table is at rest again. */
import { idOf } from "../../scenarios/world.ts";
import { clickToken, dragToken, rightClickToken } from "./table.ts";

export const CONSOLE = "#sensor-ops-console";
export const SHEET = "#sensor-ops-sheet";
export const HUD = "#token-hud";

export function handsOf(table, page) {
  const settling =
    (act) =>
    async (...args) => {
      await act(...args);
      await table.settled();
    };
  const click = settling((selector) => page.locator(selector).first().click());
  const field = (window, name) => page.locator(`${window} [name="${name}"]:visible`).first();
  const closeWindows = settling(async () => {
    const open = page.locator(".sensor-ops [data-action=close]");
    while ((await open.count()) > 0) {
      await open.last().click();
      await table.settled();
    }
  });
  return {
    page,
    click,
    closeWindows,
    /** Presses the controls of those names, in order. */
    async press(window, ...names) {
      for (const name of names) await settling(() => field(window, name).click())();
    },
    choose: settling((window, name, option) => field(window, name).selectOption(option)),
    fill: (window, name, text) => field(window, name).fill(text),
    /** Types, and leaves the field. */
    enter: settling(async (window, name, text) => {
      await field(window, name).fill(text);
      await field(window, name).blur();
    }),
    read: async (selector) => (await page.locator(selector).allInnerTexts()).join("\n").replace(/[^\S\n]+/g, " "),
    openConsole: () => click("#scene-controls [data-tool=sensorConsole]"),
    openSheet: () => click("#scene-controls [data-tool=sensorSheet]"),
    async openPalette(name) {
      await closeWindows();
      await settling(clickToken)(page, idOf(name));
      await settling(rightClickToken)(page, idOf(name));
      if ((await page.locator(`${HUD} [data-condition]:visible`).count()) === 0)
        await click(`${HUD} .sensor-ops-hud-button`);
    },
    async drag(name, x, y) {
      await closeWindows();
      await settling(dragToken)(page, idOf(name), { x, y });
    },
  };
}
