/* global game, scope, token, actor */
// The ship switches on its active sensors, which others may hear.
const { api } = game.modules.get("sensor-ops");
// A Twodsix ship position passes `ship`. A selected token stands for the whole selection.
const subject = scope.ship ?? (token?.controlled ? undefined : (token ?? actor));
await api.goActive(subject).catch(api.warn);
