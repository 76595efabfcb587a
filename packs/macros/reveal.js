/* global game, scope, token, actor */
// For the GM: shows the ship to every side that has a player.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.reveal(subject).catch(api.warn);
