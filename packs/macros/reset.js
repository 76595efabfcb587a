/* global game, foundry */
// For the GM: every ship on the scene forgets its contacts.
const { api } = game.modules.get("sensor-ops");
const confirmed = () =>
  foundry.applications.api.DialogV2.confirm({
    window: { title: game.i18n.localize("SENSOR_OPS.packs.macros.reset") },
    content: `<p>${game.i18n.localize("SENSOR_OPS.packs.confirmReset")}</p>`,
  });
// A player is not asked, since the order will be refused.
if (!game.user.isGM || (await confirmed())) await api.reset().catch(api.warn);
