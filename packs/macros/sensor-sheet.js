/* global game, scope, token, actor */
// Opens the ship's sensor sheet.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.openSheet(subject).catch(api.warn);
